// Node makes a delay of 0 into 1 ms, which may or may not have passed when the loop first looks at its timers.
// If it has not, the check phase comes first. Both orders happen.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using timeout_or_immediate = script<
    set_timeout<0, console_log<"timeout">>,
    set_immediate<console_log<"immediate">>>;

static_assert(may_print<timeout_or_immediate, node<22>, "timeout", "immediate">);
static_assert(may_print<timeout_or_immediate, node<22>, "immediate", "timeout">);
