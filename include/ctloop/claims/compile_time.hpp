// The outcome of a scenario type on a runtime type, worked out by the compiler.
#pragma once
#include <ctloop/claims/slices.hpp>
#include <ctloop/explore/analyse.hpp>
#include <ctloop/loop/runtimes.hpp>
#include <ctloop/support/label.hpp>

#include <initializer_list>

namespace ctloop {

template <class T>
concept scenario = runnable<decltype(T::make_program())>;

/// A line of output as a type.
template <label Text> struct line {
  static constexpr auto text = Text;
  static constexpr text_view value = Text.view();
};

namespace detail {

template <class Scenario> using guest_of = typename decltype(Scenario::make_program())::interpreter;
template <class Runtime> using loop_of = std::conditional_t<Runtime::model.is_node(), node_loop, browser_loop>;

template <label... Lines> struct line_list {
  static constexpr int count = sizeof...(Lines);
  static constexpr text_view views[] = {{Lines.text, Lines.length}..., {}};
};

/// An inquiry as a type.
template <search_goal Goal, class Lines = line_list<>, int FirstLines = none, bool KeepsSchedules = false>
struct question {
  static constexpr inquiry asked{
      Goal, Lines::views, Lines::count, KeepsSchedules, {compile_time_limits, FirstLines, false}};
};

template <class Scenario, class Runtime, int FirstLines, bool Traces> struct steady_task {
  static constexpr void with_job(bool /*is_first*/, auto work) {
    const auto program = Scenario::make_program();
    steady_run<guest_of<Scenario>, loop_of<Runtime>> job(program, Runtime::model,
                                                         {compile_time_limits, FirstLines, Traces});
    work(job);
  }
};

template <class Scenario, class Runtime, class Question> struct search_task {
  using steady = steady_task<Scenario, Runtime, Question::asked.run.first_lines, false>;

  static constexpr void with_job(bool is_first, auto work) {
    const auto program = Scenario::make_program();
    search<guest_of<Scenario>, loop_of<Runtime>> job(program, Runtime::model, Question::asked);
    if (is_first) job.begin_with(outcome_of_task<steady>());
    work(job);
  }
};

template <class Task> inline constexpr bool needs_search = outcome_of_task<Task>().needs_search;

/// The search is compiled only for a scenario whose timing matters.
template <class Scenario, class Runtime, class Question> constexpr outcome outcome_for() {
  using steady = steady_task<Scenario, Runtime, Question::asked.run.first_lines, false>;
  if constexpr (needs_search<steady>) {
    return outcome_of_task<search_task<Scenario, Runtime, Question>>();
  } else {
    return outcome_of_task<steady>();
  }
}

/// The usual case, settled in one evaluation with nothing saved: a short run, with no race, that prints these lines.
template <scenario Scenario, runtime Runtime> constexpr bool plainly_prints(std::initializer_list<text_view> lines) {
  const auto program = Scenario::make_program();
  const int count = static_cast<int>(lines.size());
  steady_run<guest_of<Scenario>, loop_of<Runtime>> run(program, Runtime::model, {compile_time_limits, none, false});
  fuel left = 2 * fuel_per_slice;
  const host& loop = run.running.loop;
  if (!run.advance(left) || loop.refused || run.needs_search() || loop.output.size != count) return false;
  for (int i = 0; i < count; ++i)
    if (run.running.interpreter.line(loop.output.items[i]) != lines.begin()[i]) return false;
  return true;
}

} // namespace detail
} // namespace ctloop
