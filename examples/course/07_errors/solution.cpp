// The tiny loop knows only timers of 0 ms, and any other is an "incomplete type". Find the first, and name it instead.
#include "lesson.hpp"
using namespace course;

struct no_problem {};
template <int Ms> struct delay_must_be_0_but_is {};

template <class... Steps> struct first_problem {
  using type = no_problem;
};
template <label Text, class... Rest> struct first_problem<console_log<Text>, Rest...> : first_problem<Rest...> {};
template <class... Body, class... Rest>
struct first_problem<then<Body...>, Rest...> : first_problem<Body..., Rest...> {};
template <int Ms, class... Body, class... Rest> struct first_problem<set_timeout<Ms, Body...>, Rest...> {
  using type = mp_if_c<Ms == 0, typename first_problem<Body..., Rest...>::type, delay_must_be_0_but_is<Ms>>;
};

// The checks
template <class Script> using problem_of = typename mp_rename<Script, first_problem>::type;

static_assert(std::is_same_v<problem_of<two_timers>, no_problem>);
static_assert(std::is_same_v<problem_of<script<console_log<"a">, set_timeout<5>>>, delay_must_be_0_but_is<5>>);
static_assert(std::is_same_v<problem_of<script<then<set_timeout<0, set_timeout<7>>>, set_timeout<9>>>, //
                             delay_must_be_0_but_is<7>>);
