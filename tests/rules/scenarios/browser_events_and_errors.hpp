// A browser's listeners, mutation observers, errors and rejections.
#pragma once
#include "../rule.hpp"

namespace ctloop::rules {
// clang-format off

template <label Target, label Text, class... Steps>
using on_click = add_event_listener<Target, "click", say<Text>, Steps...>;

using button_in_a_box = steps<element<"box">, element<"button", "box">>;
using three_listeners = steps<
    button_in_a_box, on_click<"button", "button 1", job<"job 1">>, on_click<"button", "button 2", job<"job 2">>,
    on_click<"box", "box", job<"job 3">>>;

using print_errors = add_event_listener<"window", "error", log_value<"error">>;
template <class... Steps>
using print_rejections = add_event_listener<"window", "unhandledrejection", log_value<"unhandled">, Steps...>;

using browser_events_and_errors = subject<"browser_events_and_errors",

// When a script dispatches, it is still on the stack, so microtasks wait until it ends.
rule<"script_dispatch_holds_microtasks", script<
    three_listeners, dispatch_event<"button", "click">, say<"script">>,
    always<browser, "button 1", "button 2", "box", "script", "job 1", "job 2", "job 3">>,

// When a user clicks, microtasks run after each listener, on one element or across several.
rule<"user_click_runs_microtasks_between_listeners", script<
    three_listeners, user_click<10, "button">, say<"script">>,
    always<browser, "script", "button 1", "job 1", "button 2", "job 2", "box", "job 3">>,

// So they do for any event that the browser fires, but not within a dispatch that one of its listeners makes.
rule<"checkpoint_needs_an_empty_stack", script<
    element<"box">, on_click<"box", "inner", job<"job of inner">>,
    add_event_listener<"window", "message", dispatch_event<"box", "click">, say<"first">>,
    add_event_listener<"window", "message", say<"second">>, window_post_message<>>,
    always<browser, "inner", "first", "job of inner", "second">>,

// Capturing listeners run from the root to the target, and then the others from the target up.
rule<"events_capture_and_then_bubble", script<
    button_in_a_box, on_click<"window", "window">, on_click<"box", "box">, on_click<"button", "button">,
    add_capture_listener<"button", "click", say<"capture button">>,
    add_capture_listener<"box", "click", say<"capture box">>,
    add_capture_listener<"window", "click", say<"capture window">>,
    dispatch_event<"button", "click">>,
    always<browser, "capture window", "capture box", "capture button", "button", "box", "window">>,

// On the current element, a listener that is removed is skipped, and one that is added waits. `once` removes itself.
rule<"listeners_change_during_a_dispatch", script<
    button_in_a_box,
    add_once_listener<"button", "click", say<"once">, remove_listener<"second">, on_click<"button", "added here">,
                      on_click<"box", "added above">>,
    named<"second", on_click<"button", "never">>,
    dispatch_event<"button", "click">, say<"again">, dispatch_event<"button", "click">>,
    always<browser, "once", "added above", "again", "added here", "added above">>,

// stopPropagation lets the element's other listeners run, and stopImmediatePropagation does not.
rule<"propagation_can_be_stopped", script<
    button_in_a_box, on_click<"button", "first", on_run<1, stop_propagation>, on_run<2, stop_immediate_propagation>>,
    on_click<"button", "second">, on_click<"box", "box">,
    repeat<3, dispatch_event<"button", "click">>>,
    always<browser, "first", "second", "first", "first", "second", "box">>,

// The first mutation queues one microtask, which serves all until it runs. A later mutation queues another.
rule<"mutations_share_one_microtask", script<
    element<"box">, mutation_observer<"box", say<"observer">>,
    job<"job 1", mutate<"box">>, mutate<"box">, job<"job 2", mutate<"box">>, mutate<"box">, job<"job 3">>,
    always<browser, "job 1", "observer", "job 2", "job 3", "observer">>,

// All observers run in that microtask, oldest first.
rule<"observers_run_together_in_creation_order", script<
    element<"a">, element<"b">, mutation_observer<"a", say<"older">, job<"job of older">>,
    mutation_observer<"b", say<"newer">>, mutate<"b">, job<"between">, mutate<"a">>,
    always<browser, "older", "newer", "between", "job of older">>,

// A throw ends only its own callback, and the error event comes before that callback's microtasks.
rule<"throw_ends_only_its_callback", script<
    print_errors, set_timeout<0, job<"job of timer">, throws<"timer">>, timer<0, "next timer">,
    queue_microtask<throws<"microtask">>, job<"job">, throws<"script">>,
    always<browser, "error script", "error microtask", "job", "error timer", "job of timer", "next timer">>,

// A listener's throw is reported at once, and reaches neither the next listener nor the caller.
rule<"dispatch_does_not_rethrow", script<
    print_errors, element<"box">, add_event_listener<"box", "click", throws<"listener">>, on_click<"box", "second">,
    dispatch_event<"box", "click">, say<"script">>,
    always<browser, "error listener", "second", "script">>,

// One task reports the rejections of a checkpoint, with microtasks after each, and skips those handled by their turn.
rule<"rejections_are_reported_in_one_task", script<
    print_rejections<job<"job">, on_run<1, chain<promise<"c">, on_rejected<log_value<"caught">>>>>,
    rejected<"a">, rejected<"b">, named<"c", rejected<"c">>, then<then<job<"last job">>>>,
    always<browser, "last job", "unhandled a", "job", "caught c", "unhandled b", "job">>,

// That task is behind the timers that the rejecting task set, so they can still handle one, and ahead of later ones.
rule<"rejection_report_takes_its_place_in_line", script<
    print_rejections<>, named<"rescued", rejected<"rescued">>, rejected<"left">,
    set_timeout<0, chain<promise<"rescued">, on_rejected<log_value<"caught">>>, timer<0, "nested">>>,
    always<browser, "caught rescued", "unhandled left", "nested">>,

// A handler that comes after the report runs as usual, and a rejectionhandled task follows.
rule<"late_handler_is_announced", script<
    print_rejections<>, add_event_listener<"window", "rejectionhandled", say<"handled late">>,
    named<"p", rejected<"p">>,
    set_timeout<30, chain<promise<"p">, on_rejected<log_value<"caught">, job<"job">>>>>,
    always<browser, "unhandled p", "caught p", "job", "handled late">>>;

// clang-format on
} // namespace ctloop::rules
