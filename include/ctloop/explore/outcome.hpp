// What is asked about a scenario, and what is found.
#pragma once
#include <ctloop/explore/machine.hpp>

namespace ctloop {

/// When a search has seen enough.
enum class search_goal : unsigned char {
  all_orders,
  any_difference, // Two schedules have printed different lines.
  given_order,    // A schedule has printed just the inquiry's `lines`.
  inversion,      // A schedule has printed `lines[1]` with no `lines[0]` before it.
};

struct inquiry {
  search_goal goal = search_goal::all_orders;
  const text_view* lines = nullptr;
  int line_count = 0;
  bool keeps_schedules = false; // The answers that lead to each order. That makes the search slower.
  run_options run{};
  int exit_status = -1; // If not negative, that of the given order.
};

/// The orders that a scenario can print. The first is the steady one; after a refusal, as far as it got.
class outcome {
public:
  struct order {
    int first_line;
    int line_count;
    int exit_status;
    bool is_whole; // Not if the search had seen enough before its end.
    int first_answer;
    int answer_count;
    constexpr void archive(detail::archiver auto& io) {
      io(first_line, line_count, exit_status, is_whole, first_answer, answer_count);
    }
  };

  refusal refused;
  detail::buffer<order> orders;
  detail::buffer<trace_event> trace; // Of the steady order, if it was asked for.

  [[nodiscard]] constexpr text_view line(int order_index, int index) const {
    return texts[line_texts[orders[order_index].first_line + index]];
  }

  detail::text_table texts;
  detail::buffer<int> line_texts;
  detail::buffer<bool> answers; // What the schedule said on the way to each order.
  bool needs_search = false;

  constexpr void archive(detail::archiver auto& io) {
    io(needs_search);
    refused.archive(io);
    texts.archive(io);
    io.each(orders);
    io.each(trace);
    io.each(line_texts);
    io.each(answers);
  }
};

namespace detail {

/// Work that goes on a bounded amount at a time, and can be saved in between.
template <class Job>
concept resumable = requires(Job& job, fuel& left, saver& io) {
  static_cast<bool>(job.advance(left));
  outcome{job.result()};
  job.archive(io);
};

/// The outcome of a machine that has come to its end.
constexpr outcome outcome_of_run(auto& ended, int first_lines) {
  outcome found;
  const host& loop = ended.loop;
  const int count = ended.has_enough_lines() ? first_lines : loop.output.size;
  if constexpr (requires { ended.interpreter.locate_refusal(); }) ended.interpreter.locate_refusal();
  if (!ended.has_enough_lines()) found.refused = loop.refused;
  for (int i = 0; i < count; ++i) found.line_texts.push(found.texts.add(ended.interpreter.line(loop.output.items[i])));
  found.orders.push({0, count, loop.exit_status, true, 0, 0});
  found.trace.swap(ended.loop.trace);
  return found;
}

} // namespace detail
} // namespace ctloop
