// Microtasks run when the call stack empties. Under a user's click, that is after each listener.
// When a script fires the event it is still on the stack, so they wait for its end.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using two_clicks = script<
    element<"button">,
    add_event_listener<"button", "click", console_log<"listener1">, queue_microtask<console_log<"microtask1">>>,
    add_event_listener<"button", "click", console_log<"listener2">, queue_microtask<console_log<"microtask2">>>,

    dispatch_event<"button", "click">,
    user_click<10, "button">>;

static_assert(prints<two_clicks, browser,
    "listener1", "listener2", "microtask1", "microtask2",
    "listener1", "microtask1", "listener2", "microtask2">);
