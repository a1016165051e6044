// What real engines did: runs made now, through engines/record.js, and runs that were recorded.
#pragma once
#include <map>
#include <string>
#include <vector>

namespace conformance {

struct output {
  std::vector<std::string> lines;
  int exit_status = 0; // -1 if the driver had to stop the run.

  friend bool operator==(const output&, const output&) = default;
};

struct real_run {
  output printed;
  int lost_ms = 0; // The longest delay that was measured in it, rounded up. See docs/conformance.md.
};

struct javascript {
  std::string source;
  bool is_module = false;
  int busy_ms = 0;                  // A pause of this length is in the scenario, and so is not lost time.
  bool takes_message_event = false; // The slack has a term of its own for Node's first.
};

struct engine_runs {
  std::string version;
  std::vector<std::vector<real_run>> by_script;
};

enum class conditions : unsigned char { plain, measured, slow_clock };

engine_runs run_on_engine(const std::string& engine, const std::vector<javascript>& scripts, int runs,
                          conditions under);

struct recording {
  std::string source_hash;
  std::vector<real_run> runs;
};

/// One file of recordings/: an engine's runs of one suite, by seed or by name.
struct recordings {
  std::string version;
  std::map<std::string, recording> by_name;
};

std::string hash_of(const javascript& script);
recordings load_recordings(const std::string& suite, const std::string& engine);
void save_recordings(const std::string& suite, const std::string& engine, const recordings& all);

} // namespace conformance
