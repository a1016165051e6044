// The steps that only Node has.
#pragma once
#include <ctloop/steps/step_node.hpp>

namespace ctloop {

/// `setImmediate(() => { Steps })`
template <class... Steps> struct set_immediate : detail::step_with_body<detail::operation::set_immediate, Steps...> {};
template <label Name> struct clear_immediate : detail::step_with_text<detail::operation::clear_immediate, Name> {};

/// `process.nextTick(() => { Steps })`
template <class... Steps> struct next_tick : detail::step_with_body<detail::operation::next_tick, Steps...> {};

/// Whether a named timer or immediate keeps Node alive.
template <label Name> struct unref : detail::step_with_text<detail::operation::unref, Name> {};
template <label Name> struct ref : detail::step_with_text<detail::operation::ref, Name> {};

/// Starts a named timer again from now.
template <label Name> struct refresh : detail::step_with_text<detail::operation::refresh, Name> {};

/// `fs.readFile` of a small file, and `fs.stat`.
template <class... Steps> struct read_file : detail::step_with_body<detail::operation::read_file, Steps...> {};
template <class... Steps> struct stat_file : detail::step_with_body<detail::operation::stat_file, Steps...> {};

/// The same from `fs.promises`, as promises of `undefined`.
struct read_file_promise : detail::step_with_body<detail::operation::read_file_promise> {};
struct stat_file_promise : detail::step_with_body<detail::operation::stat_file_promise> {};

/// A result that libuv knows at once and reports in the pending phase, such as a failed connect.
template <class... Steps>
struct pending_callback : detail::step_with_body<detail::operation::pending_callback, Steps...> {};

/// Closes a handle, with this callback for the close phase.
template <class... Steps>
struct close_callback : detail::step_with_body<detail::operation::close_callback, Steps...> {};

/// Listens to "beforeExit", "exit", "uncaughtException", "unhandledRejection" or "rejectionHandled".
template <label Event, class... Steps>
struct process_on : detail::basic_step<detail::operation::process_on, 0, "", Event, Steps...> {};

/// `process.exit(Code)`
template <int Code = 0> struct process_exit : detail::step_with_number<detail::operation::process_exit, Code> {};

/// `process.exitCode = Code`
template <int Code> struct set_exit_code : detail::step_with_number<detail::operation::set_exit_code, Code> {};

/// An EventEmitter's `on`, `once` and `emit`. The emitter needs no step of its own.
template <label Emitter, label Event, class... Steps>
struct emitter_on : detail::basic_step<detail::operation::emitter_on, 0, Emitter, Event, Steps...> {};
template <label Emitter, label Event, class... Steps>
struct emitter_once : detail::basic_step<detail::operation::emitter_once, 0, Emitter, Event, Steps...> {};
template <label Emitter, label Event> struct emit : detail::basic_step<detail::operation::emit, 0, Emitter, Event> {};

} // namespace ctloop
