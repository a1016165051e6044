// Lesson 7: readable errors.
#pragma once
#include "../04_mp11_loop/lesson.hpp"

namespace course::readable {

// [verdict]
struct as_claimed {};
struct end_of_output {};
template <int AtLine, class Expected, class Actual> struct difference {};

template <class Queue> using front_or_end = mp_front<push<Queue, end_of_output>>;

template <class Expected, class Actual, int Line = 1> struct compare {
  using type = difference<Line, front_or_end<Expected>, front_or_end<Actual>>;
};
template <class Same, class... Expected, class... Actual, int Line>
struct compare<queue<Same, Expected...>, queue<Same, Actual...>, Line>
    : compare<queue<Expected...>, queue<Actual...>, Line + 1> {};
template <int Line> struct compare<queue<>, queue<>, Line> {
  using type = as_claimed;
};
// [/verdict]

// [refusal]
template <class T> constexpr bool is_script = false;
template <class... Steps> constexpr bool is_script<script<Steps...>> = true;

template <class Script, label... Lines> struct judge {
  static_assert(is_script<Script>, "this is not a script. Wrap the steps in script<...>");
  using checked = mp_if_c<is_script<Script>, Script, script<>>; // So that no second error follows.
  using type = typename compare<queue<console_log<Lines>...>, mp11_loop::output<checked>>::type;
};
// [/refusal]

// [concept]
template <class Verdict>
concept holds = std::is_same_v<Verdict, as_claimed>;

template <class Script, label... Lines>
concept prints = holds<typename judge<Script, Lines...>::type>;

static_assert(prints<script<then<console_log<"b">>, console_log<"a">>, "a", "b">);
static_assert(!prints<script<then<console_log<"b">>, console_log<"a">>, "a">);
// [/concept]

} // namespace course::readable
