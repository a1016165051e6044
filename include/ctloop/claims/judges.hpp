// A class for each claim, whose `type` is the verdict. The work is done in a class's body because a fault there is an
// error; in a concept it would only make the claim false, and its negation a proof.
#pragma once
#include <ctloop/claims/compile_time.hpp>
#include <ctloop/claims/verdicts.hpp>

namespace ctloop::detail {

template <class Scenario, class Runtime> constexpr bool check_arguments() {
  static_assert(scenario<Scenario>,
                "ctloop: the first argument is not a scenario. Wrap the steps in script<...> or es_module<...>");
  static_assert(runtime<Runtime>,
                "ctloop: this argument is not a runtime. Use one such as browser, node<22> or steady<node<22>>");
  return scenario<Scenario> && runtime<Runtime>;
}

/// After the errors above, there is nothing more to say.
template <class Scenario, class Runtime, class Question> constexpr outcome checked_outcome() {
  if constexpr (check_arguments<Scenario, Runtime>()) {
    return outcome_for<Scenario, Runtime, Question>();
  } else {
    outcome empty;
    empty.orders.push({0, 0, 0, true, 0, 0});
    return empty;
  }
}

template <label... Lines>
inline constexpr line_source claimed = line_source::of(line_list<Lines...>::views, sizeof...(Lines));

template <class Scenario, class Runtime, int FirstLines, label... Lines> struct judge_lines {
  static constexpr verdict found = verdict_on_lines(
      checked_outcome<Scenario, Runtime, question<search_goal::any_difference, line_list<>, FirstLines>>(),
      claimed<Lines...>);
  using type = decltype(verdict_type<judge_lines>{});
};

template <class Scenario, class Runtime, label... Lines>
struct judge_prints : judge_lines<Scenario, Runtime, none, Lines...> {};

/// The usual case needs no more.
template <class Scenario, class Runtime, label... Lines>
  requires(plainly_prints<Scenario, Runtime>({{Lines.text, Lines.length}...}))
struct judge_prints<Scenario, Runtime, Lines...> {
  using type = as_claimed;
};

template <class Scenario, class Runtime, label... Lines>
using judge_starts_with = judge_lines<Scenario, Runtime, int{sizeof...(Lines)}, Lines...>;

template <class Scenario, class Runtime, label... Lines> struct judge_may_print {
  static constexpr verdict found = verdict_on_possibility(
      checked_outcome<Scenario, Runtime, question<search_goal::given_order, line_list<Lines...>>>(), claimed<Lines...>);
  using type = decltype(verdict_type<judge_may_print>{});
};

template <class Scenario, class Runtime> struct judge_determinism {
  static constexpr verdict found =
      verdict_on_determinism(checked_outcome<Scenario, Runtime, question<search_goal::any_difference>>());
  using type = decltype(verdict_type<judge_determinism>{});
};

template <class Scenario, class Runtime, label Earlier, label Later> struct judge_precedence {
  static constexpr verdict found = verdict_on_precedence(
      checked_outcome<Scenario, Runtime, question<search_goal::inversion, line_list<Earlier, Later>>>(), Earlier.view(),
      Later.view());
  using type = decltype(verdict_type<judge_precedence>{});
};

using all_orders = question<search_goal::all_orders>;

template <class Scenario, class Runtime, int Status> struct judge_exit_status {
  static constexpr verdict found = verdict_on_exit_status(checked_outcome<Scenario, Runtime, all_orders>(), Status);
  using type = decltype(verdict_type<judge_exit_status>{});
};

template <class Scenario, class First, class Second> struct judge_agreement {
  static constexpr verdict found = verdict_on_agreement(checked_outcome<Scenario, First, all_orders>(),
                                                        checked_outcome<Scenario, Second, all_orders>());
  using type = decltype(verdict_type<judge_agreement>{});
};

} // namespace ctloop::detail
