// What random scenarios found engines to do that the model refuses to follow.
// expect: this is not modelled
#include <ctloop/ctloop.hpp>

using namespace ctloop;

#if defined(CASE_next_immediate_cleared_after_a_throw)
// expect-label: a cleared immediate after a throw
static_assert(!is_deterministic<script<process_on<"uncaughtException", clear_immediate<"next">>,
                                       set_immediate<throws<"e">>, named<"next", set_immediate<>>>,
                                node<22>>);

#elif defined(CASE_throw_from_a_port_on_node_15)
// expect-label: a throw from a port on Node 15
static_assert(!is_deterministic<script<message_channel<"a", "b">, on_message<"a", throws<"e">>, post_message<"b", "m">>,
                                node<15>>);

#elif defined(CASE_file_promise_among_jobs_that_a_throw_left)
// expect-label: fs.promises after a caught throw
static_assert(
    !is_deterministic<script<process_on<"uncaughtException">, then<>, stat_file_promise, throws<"e">>, node<10>>);
#endif
