// The check phase, and an immediate against a timer.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

using node_immediates = subject<"node_immediates",

// Check runs the immediates that were queued before it began. One from a callback or its drain waits a turn.
rule<"new_immediate_waits_a_turn", script<
    immediate<"a", immediate<"from callback">, next_tick<immediate<"from tick">>, timer<0, "timer">, busy<5>>,
    immediate<"b">>,
    always<node<10>, "a", "b", "timer", "from callback", "from tick">,
    always<node<22>, "a", "b", "timer", "from callback", "from tick">>,

// clearImmediate works within the running batch; from a tick, only from Node 11 on.
rule<"clearing_a_due_immediate", script<
    immediate<"a", clear_immediate<"b">, next_tick<clear_immediate<"c">>>,
    named<"b", immediate<"b">>, named<"c", immediate<"c">>, immediate<"d">>,
    always<node<10>, "a", "c", "d">,
    always<node<11>, "a", "d">>,

// From the script, a zero timeout and an immediate race.
rule<"timeout_races_immediate_from_the_script", script<
    timer<0, "timer">, immediate<"immediate">>,
    races,
    sometimes<node<22>, "timer", "immediate">,
    sometimes<node<22>, "immediate", "timer">>,

// Once the timer is overdue, it wins.
rule<"overdue_timeout_beats_immediate", script<
    immediate<"immediate">, timer<0, "timer">, busy<5>>,
    always<node<22>, "timer", "immediate">>,

// From poll the immediate always wins, however slow the callback.
rule<"immediate_beats_timeout_from_poll", script<
    stat_file<timer<0, "timer">, immediate<"immediate">, busy<5>>>,
    always<node<22>, "immediate", "timer">>,

// So it does from the pending phase.
rule<"immediate_beats_timeout_from_pending", script<
    pending_callback<timer<0, "timer">, immediate<"immediate">, busy<5>>>,
    always<node<22>, "immediate", "timer">>,

// And from a timer, if nothing reads the clock afterwards.
rule<"immediate_beats_timeout_from_a_timer", script<
    set_timeout<20, timer<0, "timer">, immediate<"immediate">, busy<5>>>,
    always<node<22>, "immediate", "timer">>,

// From an immediate they race again.
rule<"timeout_races_immediate_from_check", script<
    set_immediate<timer<0, "timer">, immediate<"immediate">>>,
    races,
    sometimes<node<22>, "immediate", "timer">,
    sometimes<node<22>, "timer", "immediate">>,

// And from a close callback.
rule<"timeout_races_immediate_from_close", script<
    close_callback<timer<0, "timer">, immediate<"immediate">>>,
    races,
    sometimes<node<22>, "immediate", "timer">,
    sometimes<node<22>, "timer", "immediate">>,

// A promise for a timer or an immediate takes an ordinary place in line, and its handlers run in the next drain.
rule<"promised_timers_are_ordinary_timers", script<
    chain<new_promise<"p", set_immediate<resolve<"p">>>, on_fulfilled<say<"promised immediate">>>,
    immediate<"immediate">,
    timer<1, "timer 1">,
    chain<sleep_for<1>, on_fulfilled<say<"promised timer">, tick<"tick">, job<"job">>>,
    timer<1, "timer 2">,
    busy<10>>,
    always<node<10>, "timer 1", "timer 2", "promised timer", "job", "tick", "immediate", "promised immediate">,
    always<node<22>, "timer 1", "promised timer", "job", "tick", "timer 2", "promised immediate", "immediate">>>;

// clang-format on
} // namespace ctloop::rules
