// The steps that only browsers have.
#pragma once
#include <ctloop/loop/task.hpp>
#include <ctloop/steps/step_node.hpp>

namespace ctloop {

/// `requestAnimationFrame(() => { Steps })`
template <class... Steps>
struct request_animation_frame : detail::step_with_body<detail::operation::request_animation_frame, Steps...> {};
template <label Name>
struct cancel_animation_frame : detail::step_with_text<detail::operation::cancel_animation_frame, Name> {};

/// `requestIdleCallback(() => { Steps })`, also with `{ timeout: Ms }`.
template <class... Steps>
struct request_idle_callback : detail::step_with_body<detail::operation::request_idle_callback, Steps...> {};
template <unsigned Ms, class... Steps>
struct request_idle_callback_within : detail::step_with_number<detail::operation::request_idle_callback, Ms, Steps...> {
};
template <label Name>
struct cancel_idle_callback : detail::step_with_text<detail::operation::cancel_idle_callback, Name> {};

/// `scheduler.postTask` and `scheduler.yield`. Each is a promise.
template <task_priority Priority, class... Steps>
struct post_task : detail::step_with_number<detail::operation::post_task, static_cast<int>(Priority), Steps...> {};
struct scheduler_yield : detail::step_with_body<detail::operation::scheduler_yield> {};

/// `window.postMessage("Data")`, for the "message" listeners of "window".
template <label Data = "">
struct window_post_message : detail::basic_step<detail::operation::window_post_message, 0, "", Data> {};

/// `Port.start()`, which `add_event_listener` does not do.
template <label Port> struct start_port : detail::step_with_text<detail::operation::start_port, Port> {};

/// An element that the page has from the start.
template <label Name, label Parent = "window">
struct element : detail::basic_step<detail::operation::element, 0, Name, Parent> {};

/// Listens to "window", an element or a port; also with `{ once: true }` or `{ capture: true }`.
template <label Target, label Event, class... Steps>
struct add_event_listener : detail::basic_step<detail::operation::add_event_listener, 0, Target, Event, Steps...> {};
template <label Target, label Event, class... Steps>
struct add_once_listener
    : detail::basic_step<detail::operation::add_event_listener, detail::listens_once, Target, Event, Steps...> {};
template <label Target, label Event, class... Steps>
struct add_capture_listener
    : detail::basic_step<detail::operation::add_event_listener, detail::listens_in_capture, Target, Event, Steps...> {};

/// The script fires a bubbling event.
template <label Target, label Event>
struct dispatch_event : detail::basic_step<detail::operation::dispatch_event, 0, Target, Event> {};

/// A user clicks the element, this long from now.
template <unsigned Ms, label Target>
struct user_click : detail::basic_step<detail::operation::user_click, Ms, Target, "click"> {};

/// For the event of the listener that they stand in.
struct stop_propagation : detail::step_with_body<detail::operation::stop_propagation> {};
struct stop_immediate_propagation : detail::step_with_body<detail::operation::stop_immediate_propagation> {};

/// Observes the attributes of an element, and changes one.
template <label Target, class... Steps>
struct mutation_observer : detail::step_with_text<detail::operation::mutation_observer, Target, Steps...> {};
template <label Target> struct mutate : detail::step_with_text<detail::operation::mutate, Target> {};

} // namespace ctloop
