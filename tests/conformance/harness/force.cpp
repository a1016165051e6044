// Nothing is invented: a real Node prints each predicted order, once it is given the stalls that the schedule names.
#include "commands.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>

namespace conformance {
namespace {

using ctloop::detail::departure;

/// A call that stalls.js can hold up, and the model's times until which it waits before and after it.
struct hold {
  int trace_position;
  bool sets_timer;
  long long before = 0;
  long long after = 0;
};

std::vector<hold> calls_of(const ctloop::detail::step_program& program, const ctloop::outcome& run) {
  std::vector<hold> calls;
  for (int i = 0; i < run.trace.size; ++i) {
    const ctloop::trace_event& event = run.trace[i];
    if (event.kind == ctloop::trace_kind::printed) calls.push_back({i, false});
    if (event.kind != ctloop::trace_kind::reached) continue;
    const ctloop::detail::step_node& node = *program.steps[event.site].node;
    if (node.op == operation::busy) calls.push_back({i, false, 0, event.time + node.number});
    if (node.op == operation::set_timeout || node.op == operation::set_interval || node.op == operation::sleep_for ||
        node.op == operation::refresh || node.op == operation::unref)
      calls.push_back({i, true});
  }
  return calls;
}

void insert_stall(std::vector<hold>& calls, const ctloop::outcome& run, int position, bool holds_up_timer) {
  auto call = calls.rbegin();
  while (call != calls.rend() && call->trace_position >= position) ++call;
  if (call == calls.rend() || position == run.trace.size) return;
  (holds_up_timer && call->sets_timer ? call->before : call->after) = run.trace[position].time;
}

javascript with_stalls(const step_tree& scenario, const ctloop::replayed& order) {
  const ctloop::outcome& run = order.run;
  std::vector<hold> calls = calls_of(lowered_tree(scenario).program(), run);
  for (const departure& each : order.departures)
    insert_stall(calls, run, each.trace_position, each.before == ctloop::detail::occasion::timer_set);
  if (order.schedule.is_steady) {
    // Its one stall: the loop starts a millisecond after the script.
    const auto in_loop = [](const ctloop::trace_event& event) { return event.in_phase != ctloop::phase::entry; };
    insert_stall(calls, run,
                 static_cast<int>(std::find_if(run.trace.begin(), run.trace.end(), in_loop) - run.trace.begin()),
                 false);
  }
  std::ostringstream prelude;
  prelude << std::ifstream(CTLOOP_TESTS_DIR "/conformance/engines/stalls.js").rdbuf() << "insertStalls([";
  for (const hold& call : calls) prelude << '[' << call.before << ',' << call.after << "],";
  javascript script = javascript_of(scenario);
  prelude << "], " << std::boolalpha << uses(scenario, operation::message_channel) << ", (replacement) => { "
          << (script.busy_ms > 0 ? "busy = replacement;" : "") << " });\n";
  // The time starts after the scenario's imports and helpers, which end at its first empty line.
  const std::size_t helpers_end = script.source.find("\n\n");
  script.source.insert(helpers_end == std::string::npos ? 0 : helpers_end + 1, prelude.str());
  return script;
}

/// A stall can stop the script's thread, but cannot hurry or delay the pool, another process or Node's own wake-ups.
bool needs_only_stalls(const step_tree& step) {
  for (const operation op : {operation::es_module, operation::io_event, operation::read_file, operation::stat_file,
                             operation::read_file_promise, operation::stat_file_promise})
    if (step.op == op) return false;
  return std::all_of(step.children.begin(), step.children.end(), needs_only_stalls);
}

struct wanted_order {
  std::string description;
  javascript script;
  output printed;
  output last_seen{};
};

std::vector<wanted_order> orders_to_force(const std::string& engine, int count) {
  const runtime_model& runtime = model_of(engine);
  std::vector<wanted_order> wanted;
  for (int seed = first_seed_of(engine); count > 0; ++seed) {
    const step_tree scenario = scenario_of("racy", engine, std::to_string(seed));
    if (!needs_only_stalls(scenario) || !is_rich(scenario, runtime)) continue;
    const prediction predicted = predict(scenario, runtime, fuel_to_select);
    if (predicted.orders.size() < 2 || predicted.orders.size() > 8) continue;
    --count;
    for (int i = 0; const output& order : predicted.orders) {
      const ctloop::replayed replayed = replay_order(scenario, runtime, predicted, i);
      wanted.push_back({"seed " + std::to_string(seed) + ", order " + std::to_string(i++) + ": " +
                            std::string(view_of(replayed.reason)),
                        with_stalls(scenario, replayed), order});
    }
  }
  return wanted;
}

} // namespace

bool force_orders(const std::string& engine, int count) {
  if (!model_of(engine).is_node()) throw std::invalid_argument("orders can be forced only on Node. Name, say, node22.");
  // A stall can make the clock tick, but only luck or a faster machine keeps it from ticking.
  constexpr int plain_attempts = 3;
  constexpr int attempts = 6;
  std::vector<wanted_order> unseen = orders_to_force(engine, count);
  const std::size_t total = unseen.size();
  for (int attempt = 1; attempt <= attempts && !unseen.empty(); ++attempt) {
    const bool is_slowed = attempt > plain_attempts;
    std::vector<javascript> scripts;
    scripts.reserve(unseen.size());
    for (const wanted_order& each : unseen) scripts.push_back(each.script);
    const engine_runs real = run_on_engine(engine, scripts, 1, is_slowed ? conditions::slow_clock : conditions::plain);
    std::vector<wanted_order> still_unseen;
    for (std::size_t i = 0; i < unseen.size(); ++i)
      if (real.by_script[i][0].printed != unseen[i].printed)
        still_unseen.emplace_back(unseen[i]).last_seen = real.by_script[i][0].printed;
    unseen = still_unseen;
    std::cout << "after attempt " << attempt << (is_slowed ? ", on a slowed clock: " : ": ") << total - unseen.size()
              << " of " << total << " orders\n"
              << std::flush;
  }
  for (const wanted_order& each : unseen)
    std::cout << "not seen: " << each.description << "\n  wanted " << text_of(each.printed) << "\n  engine "
              << text_of(each.last_seen) << '\n';
  return unseen.size() * 10 <= total;
}

} // namespace conformance
