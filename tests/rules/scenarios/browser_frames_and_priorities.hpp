// A browser's frames, idle periods and scheduler.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

template <label Text, class... Steps> using when_idle = request_idle_callback<say<Text>, Steps...>;
template <label Text, class... Steps> using blocking = post_task<task_priority::user_blocking, say<Text>, Steps...>;
template <label Text, class... Steps> using visible = post_task<task_priority::user_visible, say<Text>, Steps...>;
template <label Text, class... Steps> using background = post_task<task_priority::background, say<Text>, Steps...>;
template <label Text> using after_yield = async_call<await<scheduler_yield>, say<Text>>;

using browser_frames_and_priorities = subject<"browser_frames_and_priorities",

// A frame runs its callbacks in order, with microtasks but no task between them, and skips one that was cancelled.
rule<"frame_runs_its_callbacks_together", script<
    frame<"a", job<"job">, timer<0, "timer">, cancel_animation_frame<"b">>,
    named<"b", frame<"never">>, frame<"c">>,
    always<browser, "a", "job", "c", "timer">>,

// A request from within a frame, even from a microtask, waits for the next frame, so a task can come between.
rule<"request_in_a_frame_waits_for_the_next", script<
    frame<"a", frame<"from callback">, then<frame<"from job">>, timer<0, "timer">>, frame<"b">>,
    races,
    sometimes<chromium, "a", "b", "timer", "from callback", "from job">>,

// A frame may fall between any two tasks.
rule<"frame_races_timer", script<
    frame<"frame">, timer<0, "timer">>,
    races,
    sometimes<chromium, "frame", "timer">,
    sometimes<chromium, "timer", "frame">,
    sometimes<firefox, "frame", "timer">>,

// Idle callbacks run in order, each with its microtasks. One can be cancelled, and a nested one comes last.
rule<"idle_callbacks_run_in_order", script<
    when_idle<"a", job<"job">, when_idle<"nested">>, named<"b", when_idle<"never">>, cancel_idle_callback<"b">,
    when_idle<"c">>,
    always<browser, "a", "job", "c", "nested">>,

// An idle period waits until no task is queued.
rule<"idle_waits_for_tasks", script<
    when_idle<"idle">, timer<0, "timer 1", timer<0, "timer 2">>>,
    always<browser, "timer 1", "timer 2", "idle">>,

// It may come before or after a frame.
rule<"idle_races_frame", script<
    when_idle<"idle">, frame<"frame">>,
    races,
    sometimes<chromium, "frame", "idle">>,

// A request whose timeout has passed is a task, and overtakes an older request.
rule<"idle_timeout_makes_a_task", script<
    when_idle<"plain">, request_idle_callback_within<10, say<"timed out">>, busy<40>>,
    always<browser, "timed out", "plain">>,

// Scheduler tasks run by priority and then by age. The handlers of a task's promise run before the next task.
rule<"scheduler_tasks_run_by_priority", script<
    background<"background">, chain<visible<"visible 1", returns<value<"result">>>, on_fulfilled<log_value<"done">>>,
    blocking<"blocking">, visible<"visible 2">, say<"script">>,
    always<browser, "script", "blocking", "visible 1", "done result", "visible 2", "background">>,

// A continuation inherits its task's priority, and goes ahead of the tasks of that priority only.
rule<"yield_inherits_the_priority", script<
    blocking<"1", blocking<"blocking">, after_yield<"blocking continuation">>,
    visible<"2", visible<"visible">, blocking<"late blocking">, after_yield<"visible continuation">>,
    background<"3", background<"background">, visible<"late visible">, after_yield<"background continuation">>>,
    always<browser, "1", "blocking continuation", "blocking", "2", "late blocking", "visible continuation",
           "visible", "3", "late visible", "background continuation", "background">>,

// Blocking tasks and continuations overtake timers and messages, a visible task does not, and background is last.
rule<"scheduler_against_other_sources", script<
    add_event_listener<"window", "message", say<"window">>,
    set_timeout<30, timer<0, "timer">, window_post_message<>, background<"background">, visible<"visible">,
                blocking<"blocking">, after_yield<"continuation">>>,
    always<browser, "blocking", "continuation", "timer", "window", "visible", "background">>>;

// clang-format on
} // namespace ctloop::rules
