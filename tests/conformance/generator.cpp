// The generator and the shrinker by themselves. `conformance coverage` checks the scenarios that were recorded.
#include "generator/generator.hpp"
#include "generator/shrink.hpp"

#include <ctloop/loop/runtimes.hpp>
#include <ctloop/print/types.hpp>

#include <support/catch.hpp>

using namespace conformance;

namespace {

step_tree scenario_for(int seed) { return random_scenario(ctloop::node<22>::model, pace::calm, seed); }
std::string type_of(const step_tree& scenario) { return ctloop::detail::to_type(lowered_tree(scenario).program()); }

} // namespace

TEST_CASE("a seed means one scenario") {
  CHECK(type_of(scenario_for(1)) == type_of(scenario_for(1)));
  CHECK(type_of(scenario_for(1)) != type_of(scenario_for(2)));
}

TEST_CASE("shrinking leaves only what the property needs") {
  const auto holds = [](const step_tree& scenario) {
    return uses(scenario, operation::next_tick) && uses(scenario, operation::set_immediate);
  };
  int shrunk = 0;
  for (int seed = 1; shrunk < 3; ++seed) {
    const step_tree scenario = scenario_for(seed);
    if (!holds(scenario) || size_of(scenario) > 50) continue;
    const step_tree smallest = shrink(scenario, [&](const std::vector<step_tree>& cuts) {
      return static_cast<std::size_t>(std::ranges::find_if(cuts, holds) - cuts.begin());
    });
    INFO(type_of(scenario) << "\nbecame\n" << type_of(smallest));
    CHECK(holds(smallest));
    CHECK(size_of(smallest) == 3);
    ++shrunk;
  }
}
