// The library's run-time functions for JavaScript, compiled once. The command and the tests link this.
#pragma once
#include <ctloop/print/listing.hpp>
#include <ctloop/print/report.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ctloop::command {

/// Every runtime that has a name: "browser", the recorded engines, and "textbook_node".
const std::vector<runtime_model>& named_runtimes();
std::optional<runtime_model> runtime_named(std::string_view name);

/// Which orders get a reason and a trace.
struct replays {
  int of_a_race = 0;
  bool of_an_only_order = false;
};

struct uncaught_error {
  int line = 0;
  std::string message;
};

class script {
public:
  /// Module syntax also makes it a module.
  explicit script(std::string_view source, bool is_module = false);

  [[nodiscard]] bool is_module() const;
  [[nodiscard]] const listing& code() const { return code_; }
  [[nodiscard]] report examine(const runtime_model& model, replays wanted = {}, const run_options& options = {}) const;

  /// The first error that leaves the script or a callback, if the steady run comes to one soon.
  [[nodiscard]] std::optional<uncaught_error> first_uncaught(const runtime_model& model) const;

private:
  struct compiled;

  std::shared_ptr<const compiled> compiled_;
  listing code_;
};

} // namespace ctloop::command
