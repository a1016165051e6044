// A class for each claim, whose `type` is the verdict. The work is done in a class's body because a fault there is an
// error; in a concept it would only make the claim false, and its negation a proof. Each also makes an object of its
// verdict, so that g++ reports a refusal while it still knows the claim's line.
#pragma once
#include <ctloop/claims/compile_time.hpp>
#include <ctloop/claims/verdicts.hpp>

namespace ctloop::detail {

/// Stands in for a claim with wrong arguments, so that no second error follows the first.
template <class Question>
inline constexpr slice blank_answer = [] {
  outcome blank;
  blank.orders.push({0, 0, 0, true, 0, 0});
  return keep(blank);
}();

template <class Scenario, class Runtime, class Question> constexpr const word* checked_answer() {
  static_assert(scenario<Scenario>,
                "ctloop: the first argument is not a scenario. Wrap the steps in script<...> or es_module<...>");
  static_assert(runtime<Runtime>,
                "ctloop: this argument is not a runtime. Use one such as browser, node<22> or steady<node<22>>");
  if constexpr (scenario<Scenario> && runtime<Runtime>) {
    return answer_to<Scenario, Runtime, Question>();
  } else {
    return blank_answer<Question>.words;
  }
}

template <class Scenario, class Runtime, class Lines, int FirstLines> struct judge_lines {
  static constexpr verdict found = verdict_on_lines(
      outcome_in(checked_answer<Scenario, Runtime, question<search_goal::any_difference, line_list<>, FirstLines>>()),
      line_source::of(Lines::items, Lines::count));
  using type = decltype(verdict_type<judge_lines>{});
};

template <bool PlainlyPrints> struct judge_prints {
  template <class Scenario, class Runtime, label... Lines>
  using type = typename judge_lines<Scenario, Runtime, line_list<Lines...>, none>::type;
};
template <> struct judge_prints<true> {
  template <class Scenario, class Runtime, label... Lines> using type = as_claimed;
};

template <class Scenario, class Runtime, class Lines>
using judge_starts_with = judge_lines<Scenario, Runtime, Lines, Lines::count>;

template <class Scenario, class Runtime, class Lines> struct judge_may_print {
  static constexpr verdict found =
      verdict_on_possibility(outcome_in(checked_answer<Scenario, Runtime, question<search_goal::given_order, Lines>>()),
                             line_source::of(Lines::items, Lines::count));
  using type = decltype(verdict_type<judge_may_print>{});
};

template <class Scenario, class Runtime> struct judge_determinism {
  static constexpr verdict found =
      verdict_on_determinism(outcome_in(checked_answer<Scenario, Runtime, question<search_goal::any_difference>>()));
  using type = decltype(verdict_type<judge_determinism>{});
};

template <class Scenario, class Runtime, class Lines> struct judge_precedence {
  static constexpr verdict found =
      verdict_on_precedence(outcome_in(checked_answer<Scenario, Runtime, question<search_goal::inversion, Lines>>()),
                            Lines::items[0], Lines::items[1]);
  using type = decltype(verdict_type<judge_precedence>{});
};

using all_orders = question<search_goal::all_orders>;

template <class Scenario, class Runtime, int Status> struct judge_exit_status {
  static constexpr verdict found =
      verdict_on_exit_status(outcome_in(checked_answer<Scenario, Runtime, all_orders>()), Status);
  using type = decltype(verdict_type<judge_exit_status>{});
};

template <class Scenario, class First, class Second> struct judge_agreement {
  static constexpr verdict found = verdict_on_agreement(outcome_in(checked_answer<Scenario, First, all_orders>()),
                                                        outcome_in(checked_answer<Scenario, Second, all_orders>()));
  using type = decltype(verdict_type<judge_agreement>{});
};

} // namespace ctloop::detail
