// Holds the interpreter to a recording of real engines, and prints random programs to be recorded. See README.md.
#include "generator.hpp"
#include "recording.hpp"

#include <engine.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

namespace {

using namespace js_random;

struct tally {
  int answered = 0;
  int refused = 0;
  int wrong = 0;
};

std::string program_of(unsigned seed) { return generator(seed).program(); }

/// What a script prints on an engine's steady schedule; or "refused: " and the subject.
std::string output_of(const ctloop::command::script& script, const std::string& engine) {
  std::optional<ctloop::runtime_model> model = ctloop::command::runtime_named(engine);
  if (!model) throw std::invalid_argument("no engine is named " + engine);
  model->is_steady = true;
  const ctloop::report found = script.examine(*model);
  if (found.refused) return "refused: " + std::string(ctloop::detail::view_of(found.refused.subject));
  std::vector<std::string> lines = found.orders[0].lines;
  if (found.orders[0].exit_status != 0) lines.emplace_back("uncaught");
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text.substr(0, text.size() - 1);
}

/// `line` is a program, or "seed N DIGEST".
std::string source_of(const std::string& line) {
  if (!line.starts_with("seed ")) return line;
  std::string source = program_of(static_cast<unsigned>(std::stoul(line.substr(5))));
  if (!line.ends_with(digest_of(on_one_line(source))))
    throw std::runtime_error(line + ": the generator has changed. Record the file again");
  return source;
}

class comparison {
public:
  void check(const std::string& title, const ctloop::command::script& script, const std::string& engine,
             const std::string& wanted) {
    const std::string found = on_one_line(output_of(script, engine));
    if (found == wanted || digest_of(found) == wanted) {
      ++engines[engine].answered;
    } else if (found.starts_with("refused: ") && !wanted.starts_with("refused: ")) {
      ++engines[engine].refused;
      if (engine == reference) ++refusals[found];
    } else {
      ++engines[engine].wrong;
      const auto same = std::ranges::mismatch(wanted, found).in1 - wanted.begin();
      const auto from = static_cast<std::size_t>(same > 60 ? same - 60 : 0);
      std::cout << "WRONG on " << engine << ": " << title << "\n  real: " << wanted.substr(from, 200)
                << "\n  ours: " << found.substr(from, 200) << '\n';
    }
  }

  bool report(int least_percent) {
    bool passed = true;
    for (const auto& [subject, count] : refusals)
      std::cout << count << " times on " << reference << ' ' << subject << '\n';
    for (const auto& [engine, counts] : engines) {
      std::cout << engine << ": " << counts.answered << " answered, " << counts.refused << " refused, " << counts.wrong
                << " wrong\n";
      passed = passed && counts.wrong == 0;
    }
    const tally counts = engines[reference];
    return passed && counts.answered > 0 && 100 * counts.answered >= least_percent * (counts.answered + counts.refused);
  }

private:
  static constexpr const char* reference = "node22";
  std::map<std::string, tally> engines;
  std::map<std::string, int> refusals;
};

bool check_file(const std::string& path, int least_percent) {
  std::ifstream file(path);
  comparison all;
  std::string title;
  ctloop::command::script script("");
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line.starts_with("//")) continue;
    if (line[0] != '\t') {
      script = ctloop::command::script(source_of(title = line));
      continue;
    }
    const std::size_t tab = line.find('\t', 1);
    std::istringstream engines(line.substr(0, tab));
    for (std::string engine; engines >> engine;)
      all.check(title, script, engine[0] <= '9' ? "node" + engine : engine, line.substr(tab + 1));
  }
  return all.report(least_percent);
}

} // namespace

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  if (arguments.size() == 3 && arguments[0] == "check")
    return check_file(arguments[1], std::stoi(arguments[2])) ? 0 : 1;
  if (arguments.size() != 3 || arguments[0] != "print") {
    std::cerr << "usage: js_random_compare check FILE LEAST_PERCENT_ANSWERED | print FIRST_SEED COUNT\n";
    return 2;
  }
  for (int seed = std::stoi(arguments[1]), end = seed + std::stoi(arguments[2]); seed < end; ++seed)
    std::cout << "seed " << seed << ' ' << on_one_line(program_of(static_cast<unsigned>(seed))) << '\n';
}
