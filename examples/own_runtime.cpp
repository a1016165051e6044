// Runtimes of your own: other rules, other phases, another browser.
#include <ctloop/ctloop.hpp>

#include <boost/mp11/algorithm.hpp>

using namespace ctloop;
// clang-format off

// [rules]
// A Node whose poll phase takes at most two events.
using small_poll = node_runtime<node_phases, node_rules{.max_poll_events = 2}>;

using three_events = script<
    repeat<3, io_event<0, console_log<"data">>>,
    set_immediate<console_log<"immediate">>>;

static_assert(prints<three_events, steady<node<22>>, "data", "data", "data", "immediate">);
static_assert(prints<three_events, steady<small_poll>, "data", "data", "immediate", "data">);
// [/rules]

// [phases]
// A Node that begins each turn with its immediates.
using check_first = boost::mp11::mp_rotate_right_c<node_phases, 2>;
using eager_node = node_runtime<check_first, node_rules{}>;

using timeout_and_immediate = script<
    set_timeout<0, console_log<"timeout">>,
    set_immediate<console_log<"immediate">>>;

static_assert(!is_deterministic<timeout_and_immediate, node<22>>);
static_assert(prints<timeout_and_immediate, eager_node, "immediate", "timeout">);
// [/phases]

// [browser]
// A browser that clamps every timer that another timer sets.
using strict_browser = browser_runtime<browser_phases, browser_rules{.clamp_depth = 1}>;

using timer_and_message = script<
    add_event_listener<"window", "message", console_log<"message">>,
    set_timeout<0, set_timeout<0, console_log<"timer">>, window_post_message<>>>;

static_assert(prints<timer_and_message, chromium, "timer", "message">);
static_assert(prints<timer_and_message, strict_browser, "message", "timer">);
// [/browser]
