// The engine as ordinary functions: all the orders of a program, and the replay of one. They work at run time, and
// in a single constant evaluation if the program is small.
#pragma once
#include <ctloop/explore/reason.hpp>
#include <ctloop/explore/search.hpp>
#include <ctloop/explore/steady_run.hpp>
#include <ctloop/loop/browser/loop.hpp>
#include <ctloop/loop/node/loop.hpp>

namespace ctloop {

/// One order in full.
struct replayed {
  outcome run; // Its one order, and its trace.
  fixed_schedule schedule;
  detail::buffer<detail::departure> departures;
  detail::buffer<char> reason;
};

namespace detail {

constexpr outcome run_to_end(resumable auto& job) {
  for (fuel left = 0; !job.advance(left = 1'000'000);) {
  }
  return job.result();
}

/// The inquiry that finds the answers which lead to an order.
constexpr inquiry way_to(const text_view* lines, int count, int exit_status, run_options options) {
  options.traces = false;
  return {search_goal::given_order, lines, count, true, options, exit_status};
}

template <guest Guest, event_loop Loop> struct engine {
  using program = typename Guest::program;

  static constexpr outcome analyse(const program& code, const runtime_model& model, const inquiry& asked) {
    steady_run<Guest, Loop> steady(code, model, asked.run);
    outcome first = run_to_end(steady);
    if (!first.needs_search) return first;
    search<Guest, Loop> others(code, model, asked);
    others.begin_with(first);
    return run_to_end(others);
  }

  static constexpr replayed replay(const program& code, const runtime_model& model, const fixed_schedule& schedule,
                                   run_options options) {
    options.traces = true;
    replayed result{{}, schedule, {}, {}};
    if (schedule.is_steady) {
      steady_run<Guest, Loop> steady(code, model, options);
      result.run = run_to_end(steady);
      append(result.reason, steady_reason);
      return result;
    }
    replay_schedule clock(model.allowed_slack, schedule.choices);
    result.run = run_on(clock, code, model, options, &clock.trace);
    result.departures = clock.departures;
    result.reason = reason_for(result.run, result.departures, model.is_node());
    return result;
  }

  static constexpr replayed replay_order(const program& code, const runtime_model& model, const outcome& found,
                                         int index, const run_options& options) {
    if (index == 0) return replay(code, model, {}, options);
    buffer<text_view> lines;
    for (int i = 0; i < found.orders[index].line_count; ++i) lines.push(found.line(index, i));
    return replay_way(code, model,
                      analyse(code, model, way_to(lines.items, lines.size, found.orders[index].exit_status, options)),
                      options);
  }

  /// Takes the outcome of `way_to`.
  static constexpr replayed replay_way(const program& code, const runtime_model& model, const outcome& found,
                                       const run_options& options) {
    if (found.refused) return {found, {}, {}, {}};
    const outcome::order order = found.orders.back();
    witness_schedule witness(model.allowed_slack, found.answers.items + order.first_answer, order.answer_count);
    run_on(witness, code, model, {options.limit, options.first_lines, false}, nullptr);
    replayed best = replay(code, model, witness.solve(), options);

    // The search took the first way that it found. Drop what the order does not need, so that the reason is the cause.
    for (int i = best.schedule.choices.size, tries = options.limit.simplifications; i-- > 0 && tries > 0;) {
      if (best.schedule.choices[i] == 0) continue;
      --tries;
      fixed_schedule simpler = best.schedule;
      simpler.choices[i] = 0;
      replayed other = replay(code, model, simpler, options);
      if (other.departures.size < best.departures.size && is_same_order(other.run, best.run)) best = other;
    }
    return best;
  }

  static constexpr outcome run_on(schedule& clock, const program& code, const runtime_model& model,
                                  const run_options& options, const buffer<trace_event>** trace) {
    machine<Guest, Loop> running(code, model, clock, options);
    if (trace != nullptr) *trace = &running.loop.trace;
    fuel left = static_cast<fuel>(options.limit.run_fuel);
    if (running.advance(left, false) != pause::at_end)
      running.loop.refused.raise(refusal_cause::too_long, name_of(running.last_source));
    return outcome_of_run(running, options.first_lines);
  }

  static constexpr bool is_same_order(const outcome& left, const outcome& right) {
    int count = left.orders[0].line_count;
    if (left.refused || count != right.orders[0].line_count ||
        left.orders[0].exit_status != right.orders[0].exit_status)
      return false;
    while (--count >= 0 && left.line(0, count) == right.line(0, count)) {
    }
    return count < 0;
  }
};

} // namespace detail

/// A scenario's code as a value: `Scenario::make_program()`.
template <class Program>
concept runnable = detail::guest<typename Program::interpreter>;

// These avoid `?:`, whose result g++ 12 destroys too early in a constant evaluation.

template <runnable Program>
constexpr outcome analyse(const Program& code, const runtime_model& model, const inquiry& asked = {}) {
  using guest = typename Program::interpreter;
  if (model.is_node()) return detail::engine<guest, detail::node_loop>::analyse(code, model, asked);
  return detail::engine<guest, detail::browser_loop>::analyse(code, model, asked);
}

template <runnable Program>
constexpr replayed replay(const Program& code, const runtime_model& model, const fixed_schedule& schedule,
                          const run_options& options = {}) {
  using guest = typename Program::interpreter;
  if (model.is_node()) return detail::engine<guest, detail::node_loop>::replay(code, model, schedule, options);
  return detail::engine<guest, detail::browser_loop>::replay(code, model, schedule, options);
}

/// One of the whole orders that `analyse` found: its schedule, trace and reason.
template <runnable Program>
constexpr replayed replay_order(const Program& code, const runtime_model& model, const outcome& found, int index,
                                const run_options& options = {}) {
  using guest = typename Program::interpreter;
  if (model.is_node())
    return detail::engine<guest, detail::node_loop>::replay_order(code, model, found, index, options);
  return detail::engine<guest, detail::browser_loop>::replay_order(code, model, found, index, options);
}

} // namespace ctloop
