// The JavaScript that is printed from a random scenario has the same orders as the scenario itself.
//   cases_printed_scenarios COUNT [FIRST_SEED]
#include "conformance/generator/generator.hpp"
#include "engine.hpp"

#include <ctloop/print/javascript.hpp>
#include <ctloop/print/orders.hpp>

#include <iostream>
#include <set>

namespace {

using conformance::operation;
using conformance::step_tree;
using ctloop::report;

bool uses(const step_tree& step, std::initializer_list<operation> wanted) {
  return std::find(wanted.begin(), wanted.end(), step.op) != wanted.end() ||
         std::any_of(step.children.begin(), step.children.end(),
                     [&](const step_tree& child) { return uses(child, wanted); });
}

bool needs_socket(const step_tree& scenario) {
  using enum operation;
  return uses(scenario, {io_event, user_click, pending_callback, close_callback});
}

auto orders_of(const report& result) {
  std::set<std::pair<std::vector<std::string>, int>> orders;
  for (const report::order& order : result.orders) orders.emplace(order.lines, order.exit_status);
  return orders;
}

/// The printed `busy` waits until the clock has passed its end, which on the steady schedule is a millisecond later.
bool agree(const step_tree& scenario, const report& of_steps, const report& of_text) {
  return !of_text.refused && orders_of(of_steps) == orders_of(of_text) &&
         (of_steps.orders[0].prints_as(of_text.orders[0]) || uses(scenario, {operation::busy}));
}

void show_surplus(const char* form, const report& result, const report& other) {
  std::cout << "--- as " << form << ", " << result.title << ": " << ctloop::detail::standing_of(result) << '\n';
  for (const auto& order : orders_of(result)) {
    if (orders_of(other).contains(order)) continue;
    for (const std::string& line : order.first) std::cout << line << " | ";
    std::cout << "exit " << order.second << '\n';
  }
}

} // namespace

int main(int count, char** arguments) {
  const int wanted = count > 1 ? std::stoi(arguments[1]) : 2000;
  const auto& runtimes = ctloop::command::named_runtimes();
  ctloop::run_options small;
  small.limit.callbacks = 3000;
  small.limit.search_fuel = 5'000'000;

  int compared = 0;
  int races = 0;
  int differences = 0;
  for (std::uint64_t seed = count > 2 ? std::stoull(arguments[2]) : 0; compared < wanted; ++seed) {
    const ctloop::runtime_model& runtime = runtimes[seed / 2 % runtimes.size()];
    const step_tree scenario = random_scenario(runtime, static_cast<conformance::pace>(seed % 2), seed);
    if (runtime.is_steady || needs_socket(scenario)) continue;
    const conformance::lowered_tree lowered(scenario);
    const report of_steps(runtime, ctloop::analyse(lowered.program(), runtime, {.run = small}));
    if (of_steps.refused) continue;

    const auto printed = ctloop::detail::list_javascript(lowered.program());
    const report of_text = ctloop::command::script(printed.source, printed.is_module).examine(runtime);
    ++compared;
    races += of_steps.is_race() ? 1 : 0;
    if (agree(scenario, of_steps, of_text)) continue;
    ++differences;
    std::cout << "=== seed " << seed << '\n' << printed.source;
    show_surplus("steps", of_steps, of_text);
    show_surplus("JavaScript", of_text, of_steps);
  }
  std::cout << compared << " scenarios, " << races << " of them races: " << differences << " differ\n";
  return differences == 0 ? 0 : 1;
}
