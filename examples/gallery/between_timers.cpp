// Browsers, and Node since 11, run microtasks after each timer. Node 10 runs them after each batch of due timers.
// If its clock ticks between the two calls the timers may fall into two batches, so there it is a race.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using between_timers = script<
    set_timeout<0, console_log<"timer1">, then<console_log<"promise1">>>,
    set_timeout<0, console_log<"timer2">, then<console_log<"promise2">>>>;

static_assert(prints<between_timers, browser,     "timer1", "promise1", "timer2", "promise2">);
static_assert(prints<between_timers, node<22>,    "timer1", "promise1", "timer2", "promise2">);
static_assert(may_print<between_timers, node<10>, "timer1", "timer2", "promise1", "promise2">);
static_assert(may_print<between_timers, node<10>, "timer1", "promise1", "timer2", "promise2">);
