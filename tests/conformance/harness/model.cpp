#include "model.hpp"

#include <ctloop/loop/runtimes.hpp>
#include <ctloop/print/javascript.hpp>
#include <ctloop/print/types.hpp>

#include <boost/mp11/algorithm.hpp>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace conformance {
namespace {

ctloop::run_options options_with(long long search_fuel) {
  ctloop::run_options options;
  options.limit.callbacks = 3000;
  options.limit.search_fuel = search_fuel;
  return options;
}

int busy_ms_of(const step_tree& step) {
  int sum = step.op == operation::busy ? static_cast<int>(step.number) + 1 : 0;
  for (const step_tree& child : step.children) sum += busy_ms_of(child);
  return step.op == operation::repeat ? sum * static_cast<int>(step.number) : sum;
}

} // namespace

const runtime_model& model_of(const std::string& engine) {
  const runtime_model* found = nullptr;
  boost::mp11::mp_for_each<ctloop::recorded_runtimes>([&]<class Runtime>(Runtime) {
    if (engine == Runtime::model.name) found = &Runtime::model;
  });
  if (found == nullptr) throw std::invalid_argument(engine + " has no model. Name chromium, firefox or, say, node22.");
  return *found;
}

bool prediction::allows(const output& printed) const {
  return std::find(orders.begin(), orders.end(), printed) != orders.end();
}

prediction predict(const step_tree& scenario, const runtime_model& runtime, long long search_fuel) {
  const ctloop::inquiry asked{.run = options_with(search_fuel)};
  prediction predicted{ctloop::analyse(lowered_tree(scenario).program(), runtime, asked), {}};
  const ctloop::outcome& found = predicted.found;
  for (int order = 0; order < found.orders.size && !found.refused; ++order) {
    output& printed = predicted.orders.emplace_back(output{{}, found.orders[order].exit_status});
    for (int i = 0; i < found.orders[order].line_count; ++i) printed.lines.emplace_back(found.line(order, i));
  }
  return predicted;
}

ctloop::replayed replay_order(const step_tree& scenario, const runtime_model& runtime, const prediction& predicted,
                              int index) {
  return ctloop::replay_order(lowered_tree(scenario).program(), runtime, predicted.found, index,
                              options_with(fuel_to_judge));
}

bool is_rich(const step_tree& scenario, const runtime_model& runtime) {
  std::multiset<ctloop::queue> sources;
  const ctloop::replayed steady = ctloop::replay(lowered_tree(scenario).program(), runtime, {}, options_with(0));
  for (const ctloop::trace_event& event : steady.run.trace)
    if (event.kind == ctloop::trace_kind::ran && event.callback >= 0 && event.source != ctloop::queue::entry)
      sources.insert(event.source);
  return sources.size() >= 8 && std::set(sources.begin(), sources.end()).size() >= 3;
}

javascript javascript_of(const step_tree& scenario) {
  const auto listing = ctloop::detail::list_javascript(lowered_tree(scenario).program());
  return {listing.source, listing.is_module, busy_ms_of(scenario), uses(scenario, operation::on_message)};
}

std::string type_of(const step_tree& scenario) { return ctloop::detail::to_type(lowered_tree(scenario).program()); }

std::string text_of(const output& printed) {
  std::string text;
  for (const std::string& line : printed.lines) text += line + " | ";
  return text + (printed.exit_status < 0 ? "stopped" : "exit " + std::to_string(printed.exit_status));
}

verdict judge(const real_run& run, const step_tree& scenario, const runtime_model& runtime,
              const prediction& predicted) {
  if (predicted.allows(run.printed)) return verdict::agrees;
  if (run.lost_ms <= runtime.allowed_slack.between_sleeps) return verdict::disagrees;
  const std::vector<ctloop::text_view> lines(run.printed.lines.begin(), run.printed.lines.end());
  const ctloop::inquiry asked{ctloop::search_goal::given_order, lines.data(), static_cast<int>(lines.size()), false,
                              options_with(fuel_to_judge)};
  const ctloop::outcome wider =
      ctloop::analyse(lowered_tree(scenario).program(), ctloop::detail::widened(runtime, run.lost_ms), asked);
  for (int order = 0; order < wider.orders.size; ++order) {
    output printed{{}, wider.orders[order].exit_status};
    for (int i = 0; i < wider.orders[order].line_count; ++i) printed.lines.emplace_back(wider.line(order, i));
    if (printed == run.printed) return verdict::stalled;
  }
  return verdict::disagrees;
}

} // namespace conformance
