// The phases of Node's loop, and what keeps it turning.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

template <label Text, class... Steps>
using unreferenced_immediate = steps<named<"loose", immediate<Text, Steps...>>, unref<"loose">>;
template <long long Ms, label Text>
using unreferenced_timer = steps<named<"spare", timer<Ms, Text>>, unref<"spare">>;

using node_loop = subject<"node_loop",

// A turn is timers, pending, poll, check, close, whatever the order of the calls.
rule<"phases_run_in_order", script<
    close_callback<say<"close">>,
    immediate<"check", timer<1, "timers again">, busy<5>>,
    stat_file<say<"poll">>,
    pending_callback<say<"pending">>,
    timer<1, "timers">,
    busy<30>>,
    always<node<10>, "timers", "pending", "poll", "check", "close", "timers again">,
    always<node<22>, "timers", "pending", "poll", "check", "close", "timers again">>,

// With only unreferenced work, no turn runs, not even for a timer that is overdue.
rule<"unreferenced_work_alone_never_runs", script<
    unreferenced_timer<1, "timer">, unreferenced_immediate<"immediate">, say<"script">, busy<5>>,
    always<node<22>, "script">>,

// A file operation keeps the loop alive, and so does an open connection.
rule<"io_keeps_the_loop_alive", script<
    start, stat_file<say<"stat">, io_event<20, say<"data">>>>,
    always<node<22>, "start", "stat", "data">>,

// From libuv 1.45 (Node 20) on, the loop tests for life after the timers, so no check phase follows the last timer.
rule<"life_is_tested_after_timers", script<
    timer<60, "timer", unreferenced_immediate<"immediate">>>,
    always<node<18>, "timer", "immediate">,
    always<node<20>, "timer">>,

// The very first timers phase is followed by a whole turn on every version.
rule<"first_timers_phase_is_followed_by_a_turn", script<
    timer<1, "timer", unreferenced_immediate<"immediate">>, busy<5>>,
    always<node<20>, "timer", "immediate">>,

// For the same reason, from Node 20 on a timers phase follows the last check phase.
rule<"timers_phase_follows_the_last_turn", script<
    immediate<"immediate", unreferenced_timer<1, "timer">, busy<5>>>,
    always<node<18>, "immediate">,
    always<node<20>, "immediate", "timer">>,

// Poll does not sleep while an immediate, a pending callback or a close callback waits.
rule<"poll_does_not_sleep_on_waiting_work", script<
    start, timer<60, "timer">,
    immediate<"immediate", pending_callback<say<"pending">, set_immediate<
        close_callback<say<"close 1">, close_callback<say<"close 2">>>>>>>,
    always<steady<node<22>>, "start", "immediate", "pending", "close 1", "close 2", "timer">>,

// Otherwise it sleeps until I/O or the earliest timer, even an unreferenced one.
rule<"poll_wakes_for_io_and_for_any_timer", script<
    start, io_event<40, say<"data">>, unreferenced_timer<80, "unreferenced">, io_event<120, say<"more data">>>,
    always<node<22>, "start", "data", "unreferenced", "more data">>,

// Node 11 works out the sleep from a stale clock, so it oversleeps by a slow callback and finds both timers due.
rule<"poll_sleeps_by_the_cached_clock", script<
    start, timer<20, "slow", busy<60>>, timer<110, "b", immediate<"immediate">>, timer<145, "c">>,
    always<node<11>, "start", "slow", "b", "c", "immediate">,
    always<node<12>, "start", "slow", "b", "immediate", "c">>,

// Poll serves the events that were ready when it asked. One that comes meanwhile waits for the next turn.
rule<"poll_takes_one_set_of_events", script<
    start, io_event<10, say<"first">, immediate<"immediate">, io_event<0, say<"second">>, busy<30>>>,
    always<node<22>, "start", "first", "immediate", "second">>,

// From libuv 1.44.2 on, a pending callback from poll runs before check. Before that, it follows the next timers.
rule<"pending_callbacks_follow_poll", script<
    stat_file<pending_callback<say<"pending">>, immediate<"check">, timer<1, "timers">, busy<5>>>,
    always<node<15>, "check", "timers", "pending">,
    always<node<16>, "pending", "check", "timers">>,

// That is repeated eight times at most.
rule<"pending_rounds_after_poll_are_limited", script<
    define<"again", pending_callback<on_run<8, say<"8th">>, on_run<9, say<"9th">>, before_run<9, call<"again">>>>,
    stat_file<call<"again">, immediate<"check">>>,
    always<steady<node<22>>, "8th", "check", "9th">>,

// Close callbacks run newest first, after that turn's immediates.
rule<"close_callbacks_run_newest_first", script<
    close_callback<say<"a">>, close_callback<say<"b">>, close_callback<say<"c">>,
    immediate<"immediate 1", immediate<"immediate 2">>>,
    always<node<22>, "immediate 1", "c", "b", "a", "immediate 2">>,

// A cleared timer costs Node 10 a handle to close, and so one more turn.
rule<"cleared_timer_buys_a_turn", script<
    unreferenced_immediate<"immediate">, named<"t", timer<20, "never">>, clear_timeout<"t">, say<"script">>,
    always<node<10>, "script", "immediate">,
    always<node<11>, "script">>,

// An unreferenced immediate runs at the next check phase, so before a later timer, but it does not end poll's sleep.
rule<"unreferenced_immediate_waits_for_a_check_phase", script<
    start,
    set_timeout<30, set_immediate<set_immediate<
        unreferenced_immediate<"immediate">, io_event<30, say<"data">>, timer<70, "timer">>>>>,
    races,
    sometimes<node<22>, "start", "data", "immediate", "timer">>>;

// clang-format on
} // namespace ctloop::rules
