// Teach the loop two more steps.
#include "lesson.hpp"
using namespace course;

/// `queueMicrotask(() => { Body })`, which shares the queue of `then`.
template <class... Body> struct queue_microtask {};

/// `for (let i = 0; i < Times; i++) { Body }`
template <int Times, class... Body> struct repeat {};

namespace course::mp11_loop {

// Your turn: both leave the state as it was. Each takes one line; for the second, see mp_repeat_c.
template <class State, class... Body> struct perform<State, queue_microtask<Body...>> {
  using type = State;
};
template <class State, int Times, class... Body> struct perform<State, repeat<Times, Body...>> {
  using type = State;
};

} // namespace course::mp11_loop

// The checks
using mp11_loop::prints;

static_assert(prints<script<then<console_log<"a">>, queue_microtask<console_log<"b">>, then<console_log<"c">>>, //
                     "a", "b", "c">);
static_assert(prints<script<repeat<2, then<console_log<"later">>, console_log<"now">>>, //
                     "now", "now", "later", "later">);
