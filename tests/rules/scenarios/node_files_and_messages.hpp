// What Node hears of in poll: the thread pool and message ports.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

/// Six turns that each give the pool time to finish a job, so the lines between them count polls.
using slow_turns = steps<
    define<"turn", set_immediate<say<"turn">, busy<20>, before_run<6, call<"turn">>>>, call<"turn">, busy<20>>;

using node_files_and_messages = subject<"node_files_and_messages",

// Which poll sees a job is a race.
rule<"file_races_immediate", script<
    stat_file<say<"stat">>, immediate<"immediate">>,
    races,
    sometimes<node<22>, "immediate", "stat">>,

// So is the order in which two jobs finish.
rule<"two_files_race", script<
    stat_file<say<"first">>, stat_file<say<"second">>>,
    races,
    sometimes<node<22>, "first", "second">>,

// A job that is submitted from a batch of results waits for a later turn, however quickly it finishes.
rule<"job_from_a_batch_waits_a_turn", script<
    stat_file<say<"first">, stat_file<say<"second">>, immediate<"immediate">, busy<20>>>,
    always<node<22>, "first", "immediate", "second">>,

// readFile takes four polls, and one on Node 26.
rule<"read_file_takes_four_polls", script<
    read_file<say<"read">>, slow_turns>,
    always<node<24>, "turn", "turn", "turn", "read", "turn", "turn", "turn">,
    always<node<26>, "read", "turn", "turn", "turn", "turn", "turn", "turn">>,

// Its promised form takes five up to Node 12.
rule<"promised_read_file_takes_five_polls_or_fewer", script<
    chain<read_file_promise, on_fulfilled<say<"read">>>, slow_turns>,
    always<steady<node<12>>, "turn", "turn", "turn", "turn", "read", "turn", "turn">,
    always<steady<node<14>>, "turn", "turn", "turn", "read", "turn", "turn", "turn">,
    always<steady<node<26>>, "read", "turn", "turn", "turn", "turn", "turn", "turn">>,

// So an immediate always beats readFile, except on Node 26.
rule<"immediate_beats_read_file", script<
    read_file<say<"read">>, immediate<"immediate">>,
    races_on<node<26>>,
    always<node<22>, "immediate", "read">,
    sometimes<node<26>, "immediate", "read">,
    sometimes<node<26>, "read", "immediate">>,

// fs.promises resumes within poll, as a microtask, so its own microtasks come before its ticks.
rule<"promised_file_resumes_in_a_microtask", script<
    chain<stat_file_promise,
          on_fulfilled<timer<0, "timer">, immediate<"immediate">, tick<"tick">, job<"job">>>>,
    always<node<22>, "job", "tick", "immediate", "timer">>,

// A port delivers in poll, after the files, with a drain after each message, and goes on to messages that are new.
rule<"messages_arrive_in_poll", script<
    message_channel<"in", "out">,
    on_message<"in", log_value<"message">, tick<"tick">, on_run<1, post_message<"out", "3">>,
               on_run<3, close_port<"in">>>,
    immediate<"immediate">, post_message<"out", "1">, post_message<"out", "2">,
    stat_file<say<"stat">>, timer<1, "timer">, busy<30>>,
    always<node<22>, "timer", "stat", "message 1", "tick", "message 2", "tick", "message 3", "tick", "immediate">>,

// It gives way after a thousand.
rule<"port_gives_way_after_a_thousand_messages", script<
    message_channel<"in", "out">,
    on_message<"in", on_run<1000, say<"1000th">>, on_run<1001, say<"1001st">, close_port<"in">>,
               before_run<1001, post_message<"out">>>,
    post_message<"out">, immediate<"immediate">>,
    always<steady<node<22>>, "1000th", "immediate", "1001st">>,

// A port with a listener keeps the loop alive until it is closed.
rule<"listening_port_keeps_the_loop_alive", script<
    message_channel<"in", "out">, on_message<"in">,
    named<"t", timer<20, "unreferenced timer", close_port<"in">>>, unref<"t">>,
    always<node<22>, "unreferenced timer">>,

// Poll visits ports in the order of their creation, not of the messages.
rule<"ports_are_visited_in_creation_order", script<
    message_channel<"a_in", "a_out">, message_channel<"b_in", "b_out">,
    on_message<"b_in", log_value<"b">>, on_message<"a_in", log_value<"a">>,
    post_message<"b_out", "1">, post_message<"a_out", "1">, post_message<"b_out", "2">, post_message<"a_out", "2">,
    immediate<"immediate", close_port<"a_in">, close_port<"b_in">>>,
    always<node<22>, "a 1", "a 2", "b 1", "b 2", "immediate">>,

// It visits each once, so a message to a port that it has passed waits a turn.
rule<"message_to_a_visited_port_waits_a_turn", script<
    message_channel<"left", "right">,
    on_message<"left", say<"left">, post_message<"left">>,
    on_message<"right", say<"right">, on_run<1, post_message<"right">>, on_run<2, close_port<"right">>>,
    post_message<"right">, immediate<"immediate 1", immediate<"immediate 2">>>,
    always<node<22>, "left", "right", "immediate 1", "left", "right", "immediate 2">>,

// A port that is made during a visit is first visited in the next turn.
rule<"new_port_waits_a_turn", script<
    message_channel<"in", "out">,
    on_message<"in", say<"old port">, message_channel<"new_in", "new_out">,
               on_message<"new_in", say<"new port">, close_port<"new_in">, close_port<"in">>, post_message<"new_out">>,
    post_message<"out">, immediate<"immediate">>,
    always<node<22>, "old port", "immediate", "new port">>>;

// clang-format on
} // namespace ctloop::rules
