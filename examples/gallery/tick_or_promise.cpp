// After the script, Node runs all ticks and then all microtasks.
// It does not go back to the ticks until no microtask is left, so inside a microtask the promise wins.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using tick_or_promise = script<
    then<console_log<"outer promise">,
         next_tick<console_log<"inner tick">>,
         then<console_log<"inner promise">>>,
    next_tick<console_log<"outer tick">>>;

static_assert(prints<tick_or_promise, node<22>, "outer tick", "outer promise", "inner promise", "inner tick">);
static_assert(prints<tick_or_promise, node<10>, "outer tick", "outer promise", "inner promise", "inner tick">);
