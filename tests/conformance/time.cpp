// The claims that docs/time.md shows.
#include <ctloop/ctloop.hpp>

using namespace ctloop;

// clang-format off
// [race]
using close_delays = script<set_timeout<2, console_log<"2 ms">>, set_timeout<1, console_log<"1 ms">>>;

static_assert(prints<close_delays, steady<node<22>>, "1 ms", "2 ms">);
static_assert(may_print<close_delays, node<22>, "2 ms", "1 ms">); // If the clock ticks between the calls.
// [/race]

// [slack]
using far_delays = script<set_timeout<10, console_log<"10 ms">>, set_timeout<0, console_log<"0 ms">>>;

static_assert(prints<far_delays, node<22>, "0 ms", "10 ms">);
static_assert(!is_deterministic<far_delays, with_slack<node<22>, 10>>);
// [/slack]

// [first_log]
using line_between = script<
    set_timeout<10, console_log<"10 ms">>,
    console_log<"first line">,
    set_timeout<0, console_log<"0 ms">>>;

static_assert(may_print<line_between, node<22>, "first line", "10 ms", "0 ms">);
static_assert(prints<line_between, browser, "first line", "0 ms", "10 ms">);
// [/first_log]
// clang-format on
