// Node's clock, its lists of timers, and its timers phase.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

using node_timers = subject<"node_timers",

// A timer counts from a fresh reading of the clock, not from the start of the turn.
rule<"timer_counts_from_its_call", script<
    timer<20, "20, set first">, busy<40>, timer<1, "1, set late">>,
    always<node<22>, "20, set first", "1, set late">>,

// A timer may be late by any amount: it waits for the callback that is running.
rule<"timer_may_be_late", script<
    start, timer<5, "timer">, busy<30>, say<"script ends">, job<"job">>,
    always<node<22>, "start", "script ends", "job", "timer">>,

// The first line of a process is slow enough to let a later, shorter timer lose.
rule<"first_line_takes_time", script<
    timer<8, "8">, say<"first line">, timer<1, "1">>,
    races_on_node,
    sometimes<node<10>, "first line", "8", "1">,
    sometimes<node<10>, "first line", "1", "8">,
    sometimes<node<22>, "first line", "8", "1">>,

// A delay under 1 or over 2^31 - 1 is 1.
rule<"delay_out_of_range_is_one", script<
    timer<1, "1">, timer<0, "0">, timer<-5, "negative">, timer<2147483648, "2^31">, timer<1, "1 again">>,
    races_on<firefox>,
    always<node<22>, "1", "0", "negative", "2^31", "1 again">>,

// Nesting does not lengthen a delay: the eighth timer of a chain is still due after 1 ms.
rule<"nested_timers_are_not_clamped", script<
    define<"nest", set_timeout<1, before_run<7, call<"nest">>,
                               on_run<7, timer<1, "1">, timer<3, "3">, timer<1, "1 again">, busy<10>>>>,
    call<"nest">>,
    always<steady<node<22>>, "1", "1 again", "3">>,

// Equal delays keep their order, and a shorter delay that was set earlier comes first.
rule<"timers_run_by_delay_then_by_call", script<
    timer<1, "1">, timer<2, "2">, timer<3, "3 a">, timer<3, "3 b">>,
    always<node<22>, "1", "2", "3 a", "3 b">>,

// A longer delay that was set first wins only if the clock moves between the two calls.
rule<"adjacent_delays_race", script<
    timer<2, "2">, timer<1, "1">>,
    races,
    sometimes<node<22>, "1", "2">,
    sometimes<node<22>, "2", "1">>,

// A late list runs all its due timers, even ahead of another list's earlier deadline.
rule<"late_list_overtakes", script<
    timer<20, "due 20">, timer<35, "due 35">, busy<30>, timer<20, "due 50">, busy<30>>,
    always<node<10>, "due 20", "due 50", "due 35">,
    always<node<22>, "due 20", "due 50", "due 35">>,

// At its first timer that is not due, a list goes back in line by that timer's deadline.
rule<"list_waits_again_for_its_next_timer", script<
    start, timer<60, "due 60">, timer<85, "due 85">, busy<50>, timer<60, "due 110">>,
    always<node<22>, "start", "due 60", "due 85", "due 110">>,

// One reading serves a whole timers phase: what falls due during a callback waits for the next turn.
rule<"timers_phase_reads_the_clock_once", script<
    start, timer<1, "a", immediate<"immediate">, busy<70>>, timer<60, "b">>,
    always<node<11>, "start", "a", "immediate", "b">,
    always<node<22>, "start", "a", "immediate", "b">>,

// After a slow callback, Node 10 sets a list again from the present, so it falls behind a longer timer.
rule<"list_is_set_again_late", script<
    start, timer<40, "slow", busy<80>>, busy<30>, timer<40, "40">, timer<60, "60">>,
    always<node<10>, "start", "slow", "60", "40">,
    always<node<11>, "start", "slow", "40", "60">>,

// On Node 10, a reading of the clock in a timer's callback can bring a new timer into the same phase.
rule<"timers_phase_repeats_after_a_callback", script<
    set_timeout<20, immediate<"immediate">, timer<1, "timer">, busy<5>, timer<40, "later">>>,
    always<node<10>, "timer", "immediate", "later">,
    always<node<11>, "immediate", "timer", "later">>,

// Up to libuv 1.47 (Node 20), so can a reading in the phase's last drain.
rule<"timers_phase_repeats_after_a_drain", script<
    set_timeout<20, immediate<"immediate">, timer<1, "timer">, next_tick<busy<5>, timer<40, "later">>>>,
    always<node<20>, "timer", "immediate", "later">,
    always<node<22>, "immediate", "timer", "later">>,

// Equal delays that are set back to back share a drain on Node 10 only if the clock stood still between the calls.
rule<"equal_delays_race_for_one_drain", script<
    timer<0, "a", job<"job">>, timer<0, "b">>,
    races_on<node<10>>,
    sometimes<node<10>, "a", "b", "job">,
    sometimes<node<10>, "a", "job", "b">,
    always<node<11>, "a", "job", "b">>,

// If it did move, the list splits, and the drain and the rest of the turn fall in between.
rule<"list_splits_where_the_clock_moved", script<
    start, timer<40, "a", job<"job">, immediate<"immediate">>, busy<30>, timer<40, "b">>,
    always<node<10>, "start", "a", "job", "immediate", "b">>,

// An interval rejoins its list after its callback, and before the drain.
rule<"interval_rejoins_before_the_drain", script<
    start,
    named<"i", set_interval<20, say<"interval">, on_run<2, clear_interval<"i">>,
                            on_run<1, timer<20, "from callback">, next_tick<timer<20, "from tick">>>>>>,
    always<node<22>, "start", "interval", "from callback", "interval", "from tick">>,

// Its period counts from the start of its callback.
rule<"interval_counts_from_its_start", script<
    start,
    named<"i", set_interval<60, say<"interval">, on_run<2, clear_interval<"i">>,
                            on_run<1, busy<40>, timer<40, "timer">>>>>,
    always<node<22>, "start", "interval", "interval", "timer">>,

// After an overrun it is overdue; on Node 10 it is due just after the callback's end.
rule<"interval_overruns", script<
    start,
    named<"i", set_interval<20, say<"interval">, on_run<2, clear_interval<"i">>,
                            on_run<1, timer<45, "timer">, busy<70>>>>>,
    always<node<10>, "start", "interval", "timer", "interval">,
    always<node<11>, "start", "interval", "interval", "timer">>,

// Missed periods are not made up: the third run comes a whole period after the late second.
rule<"interval_skips_missed_periods", script<
    start,
    named<"i", set_interval<30, say<"interval">, on_run<1, busy<100>>, on_run<2, timer<5, "timer">>,
                            on_run<3, clear_interval<"i">>>>>,
    always<steady<node<22>>, "start", "interval", "interval", "timer", "interval">>,

// Either function clears a timer that is due in the same pass. From a tick, that is too late on Node 10.
rule<"clearing_a_due_timer", script<
    timer<1, "a", clear_interval<"b">, next_tick<clear_timeout<"c">>>,
    named<"b", timer<1, "b">>, named<"c", timer<1, "c">>, timer<1, "d">,
    named<"i", set_interval<1, say<"never">>>, clear_timeout<"i">, busy<10>>,
    always<node<10>, "a", "c", "d">,
    always<node<11>, "a", "d">>,

// Clearing the head of a list leaves the list's old expiry.
rule<"list_keeps_the_expiry_of_a_cleared_head", script<
    named<"a", timer<20, "never">>, timer<35, "due 35">, busy<30>, timer<20, "due 50">, clear_timeout<"a">,
    busy<30>>,
    always<node<22>, "due 50", "due 35">>,

// Clearing its last timer deletes the list, so the next one starts afresh.
rule<"emptied_list_is_deleted", script<
    named<"a", timer<20, "never">>, timer<35, "due 35">, busy<30>, clear_timeout<"a">, timer<20, "due 50">,
    busy<30>>,
    always<node<22>, "due 35", "due 50">>,

// Unless that timer was unreferenced: from Node 11 on, the list and its expiry then stay.
rule<"list_outlives_an_unreferenced_timer", script<
    named<"a", timer<20, "never">>, unref<"a">, timer<35, "due 35">, busy<30>, clear_timeout<"a">, timer<20, "due 50">,
    busy<30>>,
    always<node<10>, "due 35", "due 50">,
    always<node<11>, "due 50", "due 35">>,

// refresh moves a timer to the tail and revives one that has fired (on Node 11, unreferenced), but not a cleared one.
rule<"refresh_moves_and_revives", script<
    named<"a", timer<20, "a", on_run<1, set_immediate<refresh<"a">>>>>, timer<20, "b">,
    named<"c", timer<20, "never">>, clear_timeout<"c">, refresh<"c">, refresh<"a">, busy<30>>,
    always<node<11>, "b", "a">,
    always<node<12>, "b", "a", "a">>,

// The next timer is chosen before the drain, so a refresh from that drain does not delay it.
rule<"refresh_from_the_drain_is_too_late", script<
    timer<20, "a", tick<"refresh", refresh<"b">>>, named<"b", timer<20, "b">>, immediate<"immediate">,
    busy<30>>,
    always<node<10>, "a", "b", "refresh", "immediate", "b">,
    always<node<11>, "a", "refresh", "b", "immediate">>,

// An unreferenced timer runs only while something else keeps the loop alive, and ref undoes unref.
rule<"unreferenced_timer_needs_other_work", script<
    start, named<"a", timer<1, "unreferenced 1">>, unref<"a">,
    named<"b", timer<30, "referenced again">>, unref<"b">, ref<"b">,
    named<"c", timer<150, "unreferenced 150">>, unref<"c">>,
    always<node<22>, "start", "unreferenced 1", "referenced again">>,

// On Node 10, unref takes a timer out of its list, so it runs after the others.
rule<"unref_leaves_the_list", script<
    timer<20, "a">, named<"b", timer<20, "b">>, unref<"b">, timer<20, "c">, busy<30>>,
    always<node<10>, "a", "c", "b">,
    always<node<11>, "a", "b", "c">>>;

// clang-format on
} // namespace ctloop::rules
