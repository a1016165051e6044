// The tiny loop knows only timers of 0 ms, and any other is an "incomplete type". Find the first, and name it instead.
#include "lesson.hpp"
using namespace course;

struct no_problem {};
template <int Ms> struct delay_must_be_0_but_is {};

// Your turn. Look at the first step: either it is the problem, or go on with its body followed by the rest.
template <class... Steps> struct first_problem {
  using type = void;
};

// The checks
template <class Script> using problem_of = typename mp_rename<Script, first_problem>::type;

static_assert(std::is_same_v<problem_of<two_timers>, no_problem>);
static_assert(std::is_same_v<problem_of<script<console_log<"a">, set_timeout<5>>>, delay_must_be_0_but_is<5>>);
static_assert(std::is_same_v<problem_of<script<then<set_timeout<0, set_timeout<7>>>, set_timeout<9>>>, //
                             delay_must_be_0_but_is<7>>);
