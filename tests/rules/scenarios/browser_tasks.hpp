// A browser's tasks: timers and messages, alone and against each other.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

using print_window_messages = add_event_listener<"window", "message", log_value<"window">>;

/// Sets a zero timer and then posts a message. The timer comes first unless it was clamped.
template <class... Steps> using probe_clamp = steps<timer<0, "timer", Steps...>, window_post_message<"message">>;

/// Takes the steps in the seventh timer of a chain, which is past every engine's clamp.
template <class... Steps> using deep_in_timers = steps<
    define<"nest", set_timeout<0, before_run<7, call<"nest">>, on_run<7, Steps...>>>, call<"nest">>;

using browser_tasks = subject<"browser_tasks",

// A turn is one task and then all microtasks, new ones included.
rule<"microtasks_follow_each_task", script<
    timer<0, "timer 1", job<"job", job<"job of job">>>, timer<0, "timer 2">,
    queue_microtask<say<"microtask of script">>, say<"script">>,
    always<browser, "script", "microtask of script", "timer 1", "job", "job of job", "timer 2">>,

// Data from outside is a task like any other, between timers and with its own microtasks.
rule<"outside_event_is_a_task", script<
    start, timer<0, "timer 0">, io_event<40, say<"data">, job<"job">>, timer<100, "timer 100">>,
    always<browser, "start", "timer 0", "data", "job", "timer 100">>,

// Each source keeps its own order, however the engine interleaves them. Firefox runs all due timers in one go.
rule<"sources_interleave_by_engine", script<
    print_window_messages, timer<0, "timer 1">, window_post_message<"1">, timer<0, "timer 2">,
    window_post_message<"2">>,
    always<chromium, "timer 1", "window 1", "timer 2", "window 2">,
    always<firefox, "timer 1", "timer 2", "window 1", "window 2">>,

// A slow callback ends Firefox's run of timers.
rule<"slow_timer_ends_the_run_of_timers", script<
    print_window_messages, timer<0, "timer 1", busy<20>>, window_post_message<"1">, timer<0, "timer 2">>,
    always<firefox, "timer 1", "window 1", "timer 2">>,

// A timer that is set during that run takes a new place in line.
rule<"timer_from_a_timer_takes_a_new_place", script<
    print_window_messages,
    timer<0, "timer 1", window_post_message<"1">, timer<0, "nested">, window_post_message<"2">>,
    timer<0, "timer 2", window_post_message<"3">>>,
    always<chromium, "timer 1", "timer 2", "window 1", "nested", "window 2", "window 3">,
    always<firefox, "timer 1", "timer 2", "window 1", "nested", "window 2", "window 3">>,

// One zero timer, one port message and window messages run in the order of the calls: here with the timer first,
rule<"sources_share_one_line_timer_first", script<
    print_window_messages, message_channel<"in", "out">, on_message<"in", say<"port">>,
    timer<0, "timer">, post_message<"out">, window_post_message<"1">>,
    always<browser, "timer", "port", "window 1">>,

// and here with the timer last.
rule<"sources_share_one_line_timer_last", script<
    print_window_messages, message_channel<"in", "out">, on_message<"in", say<"port">>,
    window_post_message<"1">, post_message<"out">, timer<0, "timer">>,
    always<browser, "window 1", "port", "timer">>,

// A timer that expires during a long task joins the line at once in Firefox, and after that task in Chromium.
rule<"overdue_timer_against_a_message", script<
    print_window_messages, timer<10, "timer">, busy<40>, window_post_message<"1">>,
    always<chromium, "window 1", "timer">,
    always<firefox, "timer", "window 1">>,

// So in Chromium it is also behind that task's zero timers. Delayed timers run by deadline in both.
rule<"overdue_timer_against_a_zero_timer", script<
    start, timer<60, "due 60">, timer<20, "due 20">, busy<40>, timer<0, "zero at 40">, timer<40, "due 80">,
    busy<60>>,
    always<chromium, "start", "zero at 40", "due 20", "due 60", "due 80">,
    always<firefox, "start", "due 20", "zero at 40", "due 60", "due 80">>,

// A timer follows every earlier one whose delay is not longer, and a much shorter one overtakes.
rule<"timers_keep_their_order", script<
    start, timer<50, "50 a">, timer<50, "50 b">, timer<0, "0 a", timer<0, "0 nested">>, timer<0, "0 b">>,
    always<browser, "start", "0 a", "0 b", "0 nested", "50 a", "50 b">>,

// In Chromium, a timer of 32 ms or more waits for a shorter one that is due up to 8 ms after it.
rule<"long_timer_waits_for_a_short_one", script<
    timer<40, "due 40">, busy<22>, timer<20, "due 42">>,
    always<chromium, "due 42", "due 40">,
    always<firefox, "due 40", "due 42">>,

// Once three delayed timers in a row have kept another task waiting, Chromium lets that task pass.
rule<"overdue_timers_give_way", script<
    print_window_messages, timer<5, "1", window_post_message<"1">>, timer<5, "2">, timer<5, "3">, timer<5, "4">,
    timer<5, "5">, busy<10>>,
    always<chromium, "1", "2", "3", "4", "window 1", "5">,
    races_on<firefox>,
    sometimes<firefox, "1", "2", "3", "4", "5", "window 1">>,

// A delay wraps to a signed 32-bit number, and a negative one is 0.
rule<"delay_wraps_to_32_bits", script<
    timer<50, "50">, timer<4294967316, "2^32 + 20">, timer<0, "0">, timer<-5, "negative">,
    timer<2147483648, "2^31">, timer<0, "0 again">>,
    always<browser, "0", "negative", "2^31", "0 again", "2^32 + 20", "50">>,

// 0 is not raised to 1, for an interval either. Only in Firefox can a stall between the calls let the 1 win.
rule<"zero_is_not_raised_to_one", script<
    timer<1, "1">, timer<0, "0">, named<"i", set_interval<0, say<"interval">, clear_interval<"i">>>>,
    races_on<firefox>,
    always<chromium, "0", "interval", "1">,
    sometimes<firefox, "1", "0", "interval">,
    sometimes<firefox, "0", "interval", "1">>,

// Here is that stall.
rule<"stall_lets_one_beat_zero", script<
    timer<1, "1">, busy<10>, timer<0, "0">>,
    always<chromium, "0", "1">,
    always<firefox, "1", "0">>,

// Chromium clamps the seventh timer of a chain to 4 ms, and Firefox the fifth.
rule<"nested_timers_are_clamped", script<
    print_window_messages, define<"link", probe_clamp<before_run<7, call<"link">>>>, call<"link">>,
    always<steady<chromium>, "timer", "window message", "timer", "window message", "timer", "window message",
           "timer", "window message", "timer", "window message", "timer", "window message", "window message",
           "timer">,
    always<steady<firefox>, "timer", "window message", "timer", "window message", "timer", "window message", "timer",
           "window message", "window message", "timer", "window message", "timer", "window message", "timer">>,

// Each run of an interval is one level deeper.
rule<"interval_runs_count_as_nesting", script<
    print_window_messages,
    named<"i", set_interval<20, probe_clamp<>, on_run<6, clear_interval<"i">>>>>,
    always<steady<chromium>, "timer", "window message", "timer", "window message", "timer", "window message",
           "timer", "window message", "timer", "window message", "window message", "timer">,
    always<steady<firefox>, "timer", "window message", "timer", "window message", "timer", "window message",
           "window message", "timer", "window message", "timer", "window message", "timer">>,

// A timer's microtasks keep its depth, although the standard says otherwise.
rule<"microtask_keeps_the_depth", script<
    print_window_messages, deep_in_timers<then<probe_clamp<>>>>,
    always<steady<chromium>, "window message", "timer">>,

// A message task starts again from 0.
rule<"message_resets_the_depth", script<
    print_window_messages, message_channel<"in", "out">, on_message<"in", probe_clamp<>>,
    deep_in_timers<post_message<"out">>>,
    always<steady<chromium>, "timer", "window message">>,

// Each run of an interval is a task, and the next run precedes a timer of the same delay that this one sets.
rule<"interval_precedes_its_own_timer", script<
    named<"i", set_interval<30, say<"interval">, job<"job">, on_run<1, busy<10>, timer<30, "timer">>,
                            on_run<2, clear_interval<"i">>>>>,
    always<browser, "interval", "job", "interval", "job", "timer">>,

// After a late run, Chromium keeps to the first grid, and Firefox counts from the late start.
rule<"interval_after_a_late_run", script<
    named<"i", set_interval<80, say<"interval">, on_run<2, clear_interval<"i">>>>,
    timer<185, "timer">, busy<130>>,
    always<chromium, "interval", "interval", "timer">,
    always<firefox, "interval", "timer", "interval">>,

// Either function clears either kind of timer until its callback starts, also from a microtask.
rule<"clearing_works_until_the_callback", script<
    timer<0, "first", clear_timeout<"b">, then<clear_interval<"c">>>,
    named<"b", timer<0, "b">>, named<"c", timer<0, "c">>,
    named<"i", set_interval<0, say<"never">>>, clear_timeout<"i">, timer<0, "last">>,
    races_on<node<10>>,
    always<browser, "first", "last">>,

// Each window message is a task, in the order of the calls.
rule<"window_messages_are_tasks_in_order", script<
    add_event_listener<"window", "message", log_value<"window">, job<"job">>,
    window_post_message<"1">, window_post_message<"2">, say<"script">>,
    always<browser, "script", "window 1", "job", "window 2", "job">>,

// So is each message of one port. A port holds them until it is started, which addEventListener does not do.
rule<"port_holds_messages_until_started", script<
    message_channel<"in", "out">, add_event_listener<"in", "message", log_value<"port">, job<"job">>,
    post_message<"out", "1">, post_message<"out", "2">, timer<30, "starting", start_port<"in">>>,
    always<browser, "starting", "port 1", "job", "port 2", "job">>,

// Only a port's first message takes its place at the call. The next falls behind what the first one's handler queued.
rule<"second_port_message_joins_late", script<
    print_window_messages, message_channel<"in", "out">,
    on_message<"in", log_value<"port">, on_run<1, window_post_message<"3">>>,
    post_message<"out", "1">, post_message<"out", "2">, window_post_message<"1">, window_post_message<"2">>,
    always<browser, "port 1", "window 1", "window 2", "window 3", "port 2">>,

// Chromium then queues a port's whole backlog, and Firefox one message at a time.
rule<"two_ports_take_turns", script<
    message_channel<"a_in", "a_out">, message_channel<"b_in", "b_out">,
    on_message<"a_in", log_value<"a">, on_run<3, close_port<"a_in">>>,
    on_message<"b_in", log_value<"b">, on_run<2, close_port<"b_in">>>,
    post_message<"a_out", "1">, post_message<"a_out", "2">, post_message<"a_out", "3">,
    post_message<"b_out", "1">, post_message<"b_out", "2">>,
    always<chromium, "a 1", "b 1", "a 2", "a 3", "b 2">,
    always<firefox, "a 1", "b 1", "a 2", "b 2", "a 3">>>;

// clang-format on
} // namespace ctloop::rules
