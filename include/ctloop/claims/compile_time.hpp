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

/// A compiler converts a label anew for each template that it is given to, so a claim packs its lines at once.
template <label... Lines> struct line_list {
  enum : int { count = sizeof...(Lines) };
  static constexpr text_view items[sizeof...(Lines) + 1] = {{Lines.text, sizeof(Lines.text) - 1}..., {}};
};

/// An inquiry as a type.
template <search_goal Goal, class Lines = line_list<>, int FirstLines = none> struct question {
  static constexpr inquiry asked{Goal, Lines::items, Lines::count, false, {compile_time_limits, FirstLines, false}};
};

template <event_loop Loop, runnable Program>
constexpr slice steady_slice(const Program& program, const runtime_model& model, run_options options,
                             earlier_slices earlier) {
  steady_run<typename Program::interpreter, Loop> job(program, model, options);
  return run_slice(job, earlier);
}

template <event_loop Loop, runnable Program>
constexpr slice search_slice(const Program& program, const runtime_model& model, const inquiry& asked,
                             const word* steady, earlier_slices earlier) {
  search<typename Program::interpreter, Loop> job(program, model, asked);
  if (earlier.count == 0) job.begin_with(outcome_in(steady));
  return run_slice(job, earlier);
}

template <class Scenario, class Runtime, int FirstLines, bool Traces> struct steady_task {
  template <int Index>
  static constexpr slice slice_at =
      steady_slice<loop_of<Runtime>>(Scenario::make_program(), Runtime::model,
                                     {compile_time_limits, FirstLines, Traces}, slices_before<steady_task, Index>);
};

template <class Scenario, class Runtime, class Question, class SteadyTask> struct search_task {
  template <int Index>
  static constexpr slice slice_at =
      search_slice<loop_of<Runtime>>(Scenario::make_program(), Runtime::model, Question::asked,
                                     result_of_task<SteadyTask>(), slices_before<search_task, Index>);
};

template <class Task> inline constexpr bool needs_search = outcome_in(result_of_task<Task>()).needs_search;

/// The search is compiled only for a scenario whose timing matters.
template <class Scenario, class Runtime, class Question> constexpr const word* answer_to() {
  using steady = steady_task<Scenario, Runtime, Question::asked.run.first_lines, false>;
  if constexpr (needs_search<steady>) {
    return result_of_task<search_task<Scenario, Runtime, Question, steady>>();
  } else {
    return result_of_task<steady>();
  }
}

/// A `text_view` that takes no call to make.
struct claimed_line {
  const char* text;
  int length;
};

/// For a first try in one evaluation, which may fail.
inline constexpr fuel fuel_without_saving = 1'000'000;

/// The usual case, settled in one evaluation with nothing saved: a run with no race that prints these lines.
template <guest Guest, event_loop Loop>
constexpr bool plain_run_prints(const typename Guest::program& program, const runtime_model& model,
                                std::initializer_list<claimed_line> claimed) {
  steady_schedule clock;
  machine<Guest, Loop> running(program, model, clock, {compile_time_limits, none, false});
  fuel left = fuel_without_saving;
  const host& loop = running.loop;
  if (running.advance(left, false) != pause::at_end || loop.refused || loop.needs_search() ||
      loop.output.size != static_cast<int>(claimed.size()))
    return false;
  const Guest& interpreter = running.interpreter;
  const int* printed = loop.output.items;
  for (const claimed_line& expected : claimed) {
    // Equal labels are one object, so steps seldom need their letters compared.
    const text_view actual = interpreter.line(*printed++);
    if (actual.data() != expected.text && actual != text_view{expected.text, expected.length}) return false;
  }
  return true;
}

/// It is also false if the arguments are wrong or the compiler gives up. The judge then goes the long way, and says
/// why.
template <class Scenario, class Runtime, label... Lines>
concept plainly_prints = std::bool_constant<plain_run_prints<guest_of<Scenario>, loop_of<Runtime>>(
    Scenario::make_program(), Runtime::model, {{Lines.text, sizeof(Lines.text) - 1}...})>::value;

} // namespace detail
} // namespace ctloop
