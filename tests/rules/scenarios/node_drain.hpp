// When Node runs its ticks and microtasks.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

using node_drain = subject<"node_drain",

// All ticks run, then all microtasks, and again: each queue is emptied before the other gets a turn.
rule<"ticks_and_microtasks_alternate", script<
    tick<"tick 1", job<"job of tick">, tick<"tick of tick">>,
    job<"job", tick<"tick of job">, job<"job of job">>,
    tick<"tick 2">>,
    always<node<10>, "tick 1", "tick 2", "tick of tick", "job", "job of tick", "job of job", "tick of job">,
    always<node<22>, "tick 1", "tick 2", "tick of tick", "job", "job of tick", "job of job", "tick of job">>,

// queueMicrotask, which Node 10 lacks, shares one queue with promises. Ticks have their own.
rule<"queue_microtask_shares_the_promise_queue", script<
    queue_microtask<say<"microtask 1">>, job<"job">, queue_microtask<say<"microtask 2">>, tick<"tick">>,
    always<node<11>, "tick", "microtask 1", "job", "microtask 2">>,

// Every version drains after each callback of a file, of the pending phase and of the close phase.
rule<"drain_follows_each_io_callback", script<
    repeat<2, close_callback<say<"close">, tick<"tick">>,
              pending_callback<say<"pending">, tick<"tick">>,
              stat_file<say<"stat">, job<"job">, tick<"tick">>>,
    busy<30>>,
    always<node<10>, "pending", "tick", "pending", "tick", "stat", "tick", "job", "stat", "tick", "job", "close",
           "tick", "close", "tick">>,

// From 11 on, a drain falls between two timers of one delay. Node 10 runs the whole list first.
rule<"drain_between_timers", script<
    timer<1, "a", job<"job">, tick<"tick">>, timer<1, "b">, busy<10>>,
    always<node<10>, "a", "b", "tick", "job">,
    always<node<11>, "a", "tick", "job", "b">>,

// Node 10 too drains between timers of different delays, even when both are due.
rule<"drain_between_timer_lists", script<
    timer<1, "a", job<"job">, tick<"tick">>, timer<20, "b">, immediate<"immediate">, busy<30>>,
    always<node<10>, "a", "tick", "job", "b", "immediate">>,

// From 11 on, a drain falls between two immediates. Node 10 runs the whole batch first.
rule<"drain_between_immediates", script<
    immediate<"a", job<"job">, tick<"tick">>, immediate<"b">>,
    always<node<10>, "a", "b", "tick", "job">,
    always<node<11>, "a", "tick", "job", "b">>,

// emit calls the listeners that it found when it began, in order, with no drain. A `once` listener runs once.
rule<"emit_calls_a_snapshot_of_listeners", script<
    emitter_once<"bus", "go", say<"first">, tick<"tick">, remove_listener<"second">,
                 emitter_on<"bus", "go", say<"added">>>,
    named<"second", emitter_on<"bus", "go", say<"second">>>,
    set_immediate<emit<"bus", "go">, say<"between">, emit<"bus", "go">, say<"after">>>,
    always<node<22>, "first", "second", "between", "added", "after", "tick">>>;

// clang-format on
} // namespace ctloop::rules
