// Keep a queue of timers in order of their delays. Of two with the same delay, the older stays in front.
#include "lesson.hpp"
using namespace course;

template <class Timer> constexpr int delay = 0;
template <int Ms, class... Body> constexpr int delay<set_timeout<Ms, Body...>> = Ms;

// Your turn. Match queue<First, Rest...>, and either put Timer before First, or keep First and go on with the rest.
// mp_if_c and mp_push_front will help.
template <class Queue, class Timer> struct schedule {
  using type = Queue;
};

// The checks
template <class Queue, class Timer> using schedule_t = typename schedule<Queue, Timer>::type;

using roast = set_timeout<120, console_log<"roast">>;
using peas = set_timeout<40, console_log<"peas">>;
using gravy = set_timeout<40, console_log<"gravy">>;

static_assert(std::is_same_v<schedule_t<queue<>, roast>, queue<roast>>);
static_assert(std::is_same_v<schedule_t<queue<peas>, roast>, queue<peas, roast>>);
static_assert(std::is_same_v<mp_fold<script<roast, peas, gravy>, queue<>, schedule_t>, queue<peas, gravy, roast>>);
