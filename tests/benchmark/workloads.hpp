// The benchmark's inputs: random trees of `then` and `set_timeout<0>`, with one `console_log` a callback.
#pragma once

#include <cstddef>
#include <deque>
#include <random>
#include <string>
#include <vector>

namespace benchmark {

class random_tree {
public:
  /// Each callback is set by one of those before it, or by the script.
  random_tree(int callbacks, std::mt19937_64& random) : nodes_(static_cast<std::size_t>(callbacks) + 1) {
    for (std::size_t id = 1; id < nodes_.size(); ++id) {
      nodes_[id].is_timer = random() % 2 == 0;
      nodes_[random() % id].children.push_back(id);
    }
  }

  /// Labels begin with `prefix`, so that no two scenarios of a file share a type.
  [[nodiscard]] std::string as_type(const std::string& prefix) const { return "script<" + body(0, prefix) + ">"; }

  [[nodiscard]] std::string as_javascript(std::size_t id = 0) const {
    std::string text = id == 0 ? "" : "console.log(" + std::to_string(id) + ");\n";
    for (const std::size_t child : nodes_[id].children)
      text += (nodes_[child].is_timer ? "setTimeout(() => {" : "Promise.resolve().then(() => {") +
              as_javascript(child) + "});\n";
    return text;
  }

  /// By two plain queues. Zero delays keep that order in a browser and from Node 11 on.
  [[nodiscard]] std::string expected_lines(const std::string& prefix) const {
    std::string lines;
    std::deque<std::size_t> tasks{0};
    std::deque<std::size_t> jobs;
    while (!tasks.empty() || !jobs.empty()) {
      std::deque<std::size_t>& source = jobs.empty() ? tasks : jobs;
      const std::size_t id = source.front();
      source.pop_front();
      if (id != 0) lines += ", " + label(id, prefix);
      for (const std::size_t child : nodes_[id].children) (nodes_[child].is_timer ? tasks : jobs).push_back(child);
    }
    return lines;
  }

private:
  struct node {
    bool is_timer = false;
    std::vector<std::size_t> children;
  };

  static std::string label(std::size_t id, const std::string& prefix) {
    return '"' + prefix + std::to_string(id) + '"';
  }

  [[nodiscard]] std::string body(std::size_t id, const std::string& prefix) const {
    std::string text = id == 0 ? "" : "console_log<" + label(id, prefix) + ">";
    for (const std::size_t child : nodes_[id].children) {
      text += text.empty() ? "" : ", ";
      text += (nodes_[child].is_timer ? "set_timeout<0, " : "then<") + body(child, prefix) + ">";
    }
    return text;
  }

  std::vector<node> nodes_;
};

/// Claims for a file that has defined `RUNTIME` and included ctloop or a baseline.
inline std::string suite(int scenarios, int callbacks, std::mt19937_64& random) {
  std::string text;
  for (int index = 0; index < scenarios; ++index) {
    const random_tree tree(callbacks, random);
    const std::string prefix = "s" + std::to_string(index) + "c";
    text += "static_assert(prints<" + tree.as_type(prefix) + ", RUNTIME" + tree.expected_lines(prefix) + ">);\n";
  }
  return text;
}

} // namespace benchmark
