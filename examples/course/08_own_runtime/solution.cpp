// Build two runtimes. The rules are in include/ctloop/loop/rules.hpp.
#include "lesson.hpp"
using namespace course;

using batching = node_runtime<node_phases, node_rules{.drain = drain_point::after_batch}>;

using close_first = node_runtime<mp_push_back<mp_remove<node_phases, check_phase>, check_phase>, node_rules{}>;

// The checks
using batched_writes = script<set_immediate<console_log<"write a">, next_tick<console_log<"flush">>>, //
                              set_immediate<console_log<"write b">>>;
using closing = script<set_immediate<console_log<"immediate">>, close_callback<console_log<"close">>>;

static_assert(prints<batched_writes, batching, "write a", "write b", "flush">);
static_assert(prints<closing, close_first, "close", "immediate">);
