// Build two runtimes. The rules are in include/ctloop/loop/rules.hpp.
#include "lesson.hpp"
using namespace course;

// Your turn: change one rule, so that ticks wait for a whole batch of immediates, as they do in Node 10.
using batching = node_runtime<node_phases, node_rules{}>;

// Your turn: move a phase, so that close callbacks run before immediates.
using close_first = node_runtime<node_phases, node_rules{}>;

// The checks
using batched_writes = script<set_immediate<console_log<"write a">, next_tick<console_log<"flush">>>, //
                              set_immediate<console_log<"write b">>>;
using closing = script<set_immediate<console_log<"immediate">>, close_callback<console_log<"close">>>;

static_assert(prints<batched_writes, batching, "write a", "write b", "flush">);
static_assert(prints<closing, close_first, "close", "immediate">);
