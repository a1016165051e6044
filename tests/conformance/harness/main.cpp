// Real engines as the judge of the model. See ../README.md.
#include "commands.hpp"

#include <fstream>
#include <iostream>

namespace {

using namespace conformance;
using words = std::vector<std::string>;

constexpr const char* usage = R"(usage: conformance COMMAND      (SUITE is calm, racy or regression)
  check [SUITE [ENGINE]]           compare the model with the recordings
  record [SUITE [ENGINE]]          run what is not yet recorded, then check
  try SUITE ENGINE SEED            run and check a new suite from that seed on, and save nothing
  coverage                         count the recorded scenarios that have each step
  types FILE                       write 100 recorded scenarios as static assertions
  show SUITE ENGINE SEED           print a scenario, its JavaScript, its orders and its recording
  shrink SUITE ENGINE SEED         cut a disagreement down, on the real engine
  live ENGINE [MODEL]              run 24 scenarios now, and compare
  force ENGINE COUNT               make Node print each order of COUNT racy scenarios
)";

std::vector<suite> suites_named(const words& given) {
  std::vector<suite> suites = all_suites();
  std::erase_if(suites, [&](const suite& each) {
    return (given.size() > 1 && each.kind != given[1]) || (given.size() > 2 && each.engine != given[2]);
  });
  if (suites.empty()) throw std::invalid_argument("there is no such suite. harness/suites.cpp lists them.");
  return suites;
}

bool run(const words& given) {
  const auto is = [&](const char* command, std::size_t fewest, std::size_t most) {
    return given.size() > fewest && given.size() <= most + 1 && given[0] == command;
  };
  if (is("record", 0, 2)) std::ranges::for_each(suites_named(given), record);
  if (is("record", 0, 2) || is("check", 0, 2))
    return check(suites_named(given), [](const suite& each) { return load_recordings(each.kind, each.engine); });
  if (is("try", 3, 3)) return try_other_seeds(suites_named(given).front(), whole_number(given[3]));
  if (is("coverage", 0, 0)) return check_coverage();
  if (is("types", 1, 1)) return static_cast<bool>(std::ofstream(given[1]) << typed_checks() << std::flush);
  if (is("live", 1, 2)) return check_live(given[1], given.back());
  if (is("force", 2, 2)) return force_orders(given[1], whole_number(given[2]));
  if (is("shrink", 3, 3)) return shrink_disagreement(scenario_of(given[1], given[2], given[3]), given[2]);
  if (!is("show", 3, 3)) throw std::invalid_argument(usage);
  show(scenario_of(given[1], given[2], given[3]), given[2], load_recordings(given[1], given[2]).by_name[given[3]].runs);
  return true;
}

} // namespace

int main(int argc, char** argv) {
  try {
    return run({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
