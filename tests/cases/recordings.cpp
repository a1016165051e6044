// The engine at run time, against what real engines printed. README.md describes the recordings.
#include "examine.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>
#include <set>

namespace {

namespace fs = std::filesystem;
using ctloop::report;
using names = std::set<std::string>;

/// Each count is of pairs of a case and an engine.
struct tally {
  int recorded = 0;
  int answered = 0;
  int with_one_output = 0;
  int with_one_order = 0;
  names refused;
};

void compare(const report& result, const nlohmann::json& outcomes, tally& counts) {
  ++counts.answered;
  for (const nlohmann::json& real : outcomes) {
    const report::order printed{real.at("lines"), real.value("exit", 0)};
    INFO(real);
    CHECK(std::any_of(result.orders.begin(), result.orders.end(),
                      [&](const report::order& ours) { return ours.prints_as(printed); }));
  }
  counts.with_one_output += outcomes.size() == 1 ? 1 : 0;
  counts.with_one_order += result.orders.size() == 1 ? 1 : 0;
}

tally compare_folder(const fs::path& folder) {
  tally counts;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path& path = entry.path();
    if (path.extension() == ".json") continue;
    std::ifstream file(path);
    const ctloop::command::script code(std::string(std::istreambuf_iterator<char>(file), {}),
                                       path.extension() == ".mjs");
    const auto recordings = nlohmann::json::parse(std::ifstream(fs::path(path).replace_extension(".json")));
    for (const auto& [engine, recording] : recordings.get<nlohmann::json::object_t>()) {
      INFO(path << " on " << engine);
      const report result = cases::examine(code, engine);
      ++counts.recorded;
      if (result.refused) {
        counts.refused.insert(path.stem());
      } else {
        compare(result, recording.at("outcomes"), counts);
      }
    }
  }
  return counts;
}

} // namespace

TEST_CASE("every recorded output is among the orders") {
  const tally counts = compare_folder("recorded");
  INFO(counts.recorded << " recorded, " << counts.answered << " answered, " << counts.with_one_output
                       << " with one output, " << counts.with_one_order << " with one order");
  CHECK(counts.refused == names{"browser-dispatch-from-task-bubbles", "node-close-callbacks-newest-first",
                                "node-pending-after-poll", "node-phase-order", "node-race-seed-straddled",
                                "node-stream-pipe-events"});
  CHECK(100 * counts.answered >= 95 * counts.recorded);
  CHECK(100 * counts.with_one_order >= 80 * counts.with_one_output);
}

TEST_CASE("the hosts' bindings print just what the engines do") {
  const tally counts = compare_folder("hosts");
  CHECK(counts.recorded > 0);
  CHECK(counts.refused.empty());
  CHECK(counts.with_one_order == counts.recorded);
}
