// The steps that every runtime has: printing, timers, microtasks, names, functions and messages.
#pragma once
#include <ctloop/steps/step_node.hpp>

namespace ctloop {

// The three commonest steps spell out their nodes: a base class would be one more class for the compiler to make.

/// Prints a line.
template <label Text> struct console_log {
  static constexpr detail::step_node lowered{detail::operation::console_log, 0, nullptr, 0, Text.text, Text.length};
};

/// `setTimeout(() => { Steps }, Ms)`
template <long long Ms, class... Steps> struct set_timeout {
  static constexpr detail::step_node lowered{detail::operation::set_timeout, sizeof...(Steps), detail::body<Steps...>,
                                             Ms};
};

/// `Promise.resolve().then(() => { Steps })`. It is only ever a step: for a promise to use, see `chain`.
template <class... Steps> struct then {
  static constexpr detail::step_node lowered{detail::operation::then, sizeof...(Steps), detail::body<Steps...>};
};

/// `setInterval(() => { Steps }, Ms)`
template <long long Ms, class... Steps>
struct set_interval : detail::step_with_number<detail::operation::set_interval, Ms, Steps...> {};

/// `queueMicrotask(() => { Steps })`
template <class... Steps>
struct queue_microtask : detail::step_with_body<detail::operation::queue_microtask, Steps...> {};

/// Blocks the thread for this long.
template <unsigned Ms> struct busy : detail::step_with_number<detail::operation::busy, Ms> {};

/// Data or a connection arrives from outside, this long from now.
template <unsigned Ms, class... Steps>
struct io_event : detail::step_with_number<detail::operation::io_event, Ms, Steps...> {};

/// `Name = Step`, for a timer, an immediate, a frame or idle request, a listener or a promise.
template <label Name, class Step> struct named : detail::step_with_text<detail::operation::named, Name, Step> {};

/// Either clears either kind of timer.
template <label Name> struct clear_timeout : detail::step_with_text<detail::operation::clear_timeout, Name> {};
template <label Name> struct clear_interval : detail::step_with_text<detail::operation::clear_interval, Name> {};

/// Removes a listener that was `named`.
template <label Name> struct remove_listener : detail::step_with_text<detail::operation::remove_listener, Name> {};

/// Several steps as one. It is an MP11 list, so algorithms can build the body of any step.
template <class... Steps> struct steps : detail::step_with_body<detail::operation::steps, Steps...> {};

/// A `for` loop.
template <unsigned Times, class... Steps>
struct repeat : detail::step_with_number<detail::operation::repeat, Times, Steps...> {};

/// Happens only on the Nth run of the callback that it is in, counting from 1.
template <unsigned N, class... Steps>
struct on_run : detail::step_with_number<detail::operation::on_run, N, Steps...> {};

/// Happens on each run before the Nth.
template <unsigned N, class... Steps>
struct before_run : detail::step_with_number<detail::operation::before_run, N, Steps...> {};

/// `function Name() { Steps }`. It can be called from anywhere, also from itself.
template <label Name, class... Steps>
struct define : detail::step_with_text<detail::operation::define, Name, Steps...> {};

/// `Name()`. As a value, it is what the function returns.
template <label Name> struct call : detail::step_with_text<detail::operation::call, Name> {};

/// Values are steps too. These three are `undefined`, a string, and what the enclosing callback or catch was given.
struct undefined : detail::step_with_body<detail::operation::undefined> {};
template <label Text> struct value : detail::step_with_text<detail::operation::value, Text> {};
struct argument : detail::step_with_body<detail::operation::argument> {};

/// Prints the prefix, a space and the value.
template <label Prefix, class Value = argument>
struct log_value : detail::step_with_text<detail::operation::log_value, Prefix, Value> {};

/// `return Value`
template <class Value = undefined> struct returns : detail::step_with_body<detail::operation::returns, Value> {};

/// `throw "Reason"`
template <label Reason> struct throws : detail::step_with_text<detail::operation::throws, Reason> {};

/// `try { Steps }`. It ends with a `catch_block`, a `finally_block` or both.
template <class... Steps> struct try_block : detail::step_with_body<detail::operation::try_block, Steps...> {};
template <class... Steps> struct catch_block : detail::step_with_body<detail::operation::catch_block, Steps...> {};
template <class... Steps> struct finally_block : detail::step_with_body<detail::operation::finally_block, Steps...> {};

/// `new MessageChannel()`, with a name for each port.
template <label Port1, label Port2>
struct message_channel : detail::basic_step<detail::operation::message_channel, 0, Port1, Port2> {};

/// Listens to a port, and starts it.
template <label Port, class... Steps>
struct on_message : detail::step_with_text<detail::operation::on_message, Port, Steps...> {};

/// `Port.postMessage("Data")`, which the other port receives.
template <label Port, label Data = "">
struct post_message : detail::basic_step<detail::operation::post_message, 0, Port, Data> {};

/// `Port.close()`. Node does not exit while a port with a listener is open.
template <label Port> struct close_port : detail::step_with_text<detail::operation::close_port, Port> {};

} // namespace ctloop
