// Calls one listener that the loop has chosen, with what its kind of event gives it.
#pragma once
#include <ctloop/js/hosts/events/event.hpp>

namespace ctloop::detail::js {

constexpr value promise_of_event(machine& vm, const event& fired) { return vm.value_of_promise(fired.promise).content; }

/// An ErrorEvent's `message`, which is known for a plain `new Error("words")`.
constexpr value message_of_report(machine& vm, value error) {
  const bool is_plain = vm.is(error, object_kind::error) && vm.at(error).property_count == 1 &&
                        vm.at(error).prototype == builtin(table_id::error_prototype);
  const value words = is_plain ? vm.peek_own(error, names::message).content : hole;
  if (!is_string(words) || words == empty_string) return vm.unmodelled("the message of this ErrorEvent");
  return vm.join(vm.runs_on(on_v8) ? "Uncaught Error: " : "Error: ", words);
}

/// The loop reports an error or a rejection as a bare value. All the listeners of one report get the same event.
constexpr value event_for_report(machine& vm, const event& fired) {
  const value key = integer(fired.argument * event_type::first_custom + fired.type);
  if (state_slot(vm, table_id::error_event, 0) == key) return state_slot(vm, table_id::error_event, 1);
  const bool is_error = fired.type == event_type::error;
  const bool is_late = fired.type == event_type::rejection_handled;
  const value name = vm.string(is_error ? "error" : is_late ? "rejectionhandled" : "unhandledrejection");
  const value made = new_event(vm, is_error ? table_id::error_event : table_id::rejection_event, name,
                               {.cancelable = !is_late, .is_trusted = true});
  define_read_only(vm, made, is_error ? "error" : "reason", vm.from_handle(fired.argument));
  if (is_error) define_read_only(vm, made, "message", message_of_report(vm, vm.from_handle(fired.argument)));
  if (!is_error) define_read_only(vm, made, "promise", promise_of_event(vm, fired));
  state_slot(vm, table_id::error_event, 1) = made;
  state_slot(vm, table_id::error_event, 0) = key;
  return made;
}

constexpr value event_object_for(machine& vm, const event& fired) {
  if (fired.style == dispatch_style::report || fired.promise != none) return event_for_report(vm, fired);
  if (fired.argument != none) return vm.from_handle(fired.argument);
  return new_event(vm, table_id::event_prototype, vm.string("close"), {});
}

constexpr value call_process_listener(native_call& call, const event& fired) {
  constexpr int finish = native_call::finish;
  machine& vm = call.vm;
  if (fired.type >= event_type::before_exit) return call.invoke(finish, call[0], call.self(), integer(fired.argument));
  const value reason = vm.from_handle(fired.argument);
  if (fired.type == event_type::unhandled_rejection)
    return call.invoke(finish, call[0], call.self(), reason, promise_of_event(vm, fired));
  if (fired.type == event_type::rejection_handled)
    return call.invoke(finish, call[0], call.self(), promise_of_event(vm, fired));

  const bool was_rejection = fired.promise != none;
  value error = reason;
  if (was_rejection && !vm.is(reason, object_kind::error)) { // Node wraps it.
    if (is_object(reason) && vm.own_property(reason, vm.string("stack")).content != hole)
      return vm.refuse("an unhandled rejection with an object that imitates an error");
    error = new_node_error(vm, "ERR_UNHANDLED_REJECTION", "an unhandled rejection");
    vm.define(error, names::name, vm.string("UnhandledPromiseRejection"),
              vm.runs_on(on_node_from(20)) ? ordinary : hidden);
  }
  if (!vm.runs_on(on_node_from(12))) return call.invoke(finish, call[0], call.self(), error);
  return call.invoke(finish, call[0], call.self(), error,
                     vm.string(was_rejection ? "unhandledRejection" : "uncaughtException"));
}

/// `host_step::run_listener`. The arguments are the slots of `listener_slot`.
constexpr value run_listener(native_call& call) {
  enum : int { start, has_method, has_result };
  machine& vm = call.vm;
  const auto style = static_cast<listener_style>(as_int(call[1]));
  const auto is_window_error_handler = [&] {
    return style == listener_style::handler && vm.at(call.local(0)).prototype == builtin(table_id::error_event);
  };

  if (call.stage == start) {
    const event fired = vm.loop.events.current_event();
    if (call.self() == builtin(table_id::process)) return call_process_listener(call, fired);
    const value given = call.local(0) = event_object_for(vm, fired);
    present_event(vm, given, call.self(), call[2] == true_value);
    vm.slot(given, event_slot::is_passive) = boolean(style == listener_style::passive);
    if (vm.is_node()) listener_list{vm, call.self(), vm.slot(given, event_slot::type)}.release_if_empty();
    if (style == listener_style::emitter && fired.type == event_type::message)
      return call.invoke(has_result, call[0], call.self(), vm.get(given, "data"));
    if (is_window_error_handler()) {
      const value text = new_unknown_text(vm);
      const value place = vm.clocks.unknown_number(vm.string("the place of an error"));
      const value message = vm.peek_own(given, names::message).content;
      return call.invoke(has_result, call[0], call.self(), is_string(message) ? message : new_unknown_text(vm), text,
                         place, place, vm.get(given, "error"));
    }
    if (vm.is_callable(call[0])) return call.invoke(has_result, call[0], call.self(), given);
    return call.get(has_method, call[0], vm.string("handleEvent"));
  }
  if (call.stage == has_method) return call.invoke(has_result, call.result, call[0], call.local(0));

  if (!vm.is_node()) {
    if (style == listener_style::handler && call.result == boolean(is_window_error_handler()))
      prevent_default(vm, call.local(0));
    return undefined;
  }
  // Node takes an async listener's rejection for a throw.
  const value then = is_object(call.result) ? vm.get(call.result, names::then) : undefined;
  if (!vm.is_callable(then)) return undefined;
  return call.invoke(native_call::finish, then, call.result, undefined,
                     builtin(table_id::host_steps, host_step::throw_later));
}

/// (error)
constexpr value rethrow(native_call& call) { return call.vm.throw_value(call[0]); }

constexpr void throw_in_tick(machine& vm, value error) {
  node_of(vm).next_tick(step_callback(vm, host_step::rethrow, undefined, undefined, error));
}

/// (error)
constexpr value throw_later(native_call& call) {
  throw_in_tick(call.vm, call[0]);
  return undefined;
}

} // namespace ctloop::detail::js
