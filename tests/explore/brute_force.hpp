// The search's reference: runs every schedule in concrete milliseconds, one by one, and merges nothing.
#pragma once
#include <ctloop/ctloop.hpp>

#include <optional>
#include <set>
#include <string>

/// Each order as its lines, with a space after each, and then its exit status.
using order_set = std::set<std::string>;

inline std::string order_text(const ctloop::outcome& found, int order) {
  std::string text;
  for (int i = 0; i < found.orders[order].line_count; ++i) text += std::string(found.line(order, i)) + ' ';
  return text + std::to_string(found.orders[order].exit_status);
}

inline order_set orders_of(const ctloop::outcome& found) {
  order_set all;
  for (int order = 0; order < found.orders.size; ++order) all.insert(order_text(found, order));
  return all;
}

/// Counts through the choices like an odometer. Gives nothing if there are more than `most_runs` schedules.
template <class Loop>
std::optional<order_set> enumerate_orders(const ctloop::detail::step_program& program,
                                          const ctloop::runtime_model& model, int most_runs) {
  using namespace ctloop::detail;
  order_set all;
  buffer<int> choices;
  while (most_runs-- > 0) {
    replay_schedule clock(model.allowed_slack, choices);
    all.insert(order_text(engine<step_interpreter, Loop>::run_on(clock, program, model, {}, nullptr), 0));
    choices.resize(clock.room.size);
    while (!choices.empty() && choices.back() == clock.room[choices.size - 1]) choices.pop();
    if (choices.empty()) return all;
    ++choices.back();
  }
  return std::nullopt;
}

inline std::optional<order_set> brute_force(const ctloop::detail::step_program& program,
                                            const ctloop::runtime_model& model, int most_runs) {
  return model.is_node() ? enumerate_orders<ctloop::detail::node_loop>(program, model, most_runs)
                         : enumerate_orders<ctloop::detail::browser_loop>(program, model, most_runs);
}
