// The `events` module: an emitter's events as a promise, and as an async iterator.
#pragma once
#include <ctloop/js/hosts/node/emitter.hpp>

namespace ctloop::detail::js {

constexpr bool is_given_plain_emitter(native_call& call) {
  machine& vm = call.vm;
  if (brand_of(vm, call[0]) != brand::emitter || call[2] != undefined || announces_listeners(vm, call[0]))
    vm.refuse("events.once and events.on with options, or on anything but a plain EventEmitter");
  return !vm.failed() && has_plain_methods(vm, call[0]);
}

constexpr value array_of_arguments(native_call& call) {
  const value values = call.vm.new_array();
  for (int i = 0; i < call.count; ++i) call.vm.push_slot(values, call[i]);
  return values;
}

/// `host_step::end_once`: a listener of `events.once`. It closes over the promise, the emitter, the other listener's
/// event and function, and whether it rejects.
constexpr value end_once(native_call& call) {
  machine& vm = call.vm;
  const listener_list others{vm, call.captured(1), call.captured(2)};
  others.remove(others.find(call.captured(3)));
  if (call.captured(4) == true_value) {
    vm.reject_promise(call.captured(0), call[0]);
    return undefined;
  }
  const value values = array_of_arguments(call);
  vm.resolve_promise(call.captured(0), values);
  return undefined;
}

/// `events.once(emitter, name)`
constexpr value promise_of_next_event(native_call& call) {
  machine& vm = call.vm;
  if (!is_given_plain_emitter(call)) return undefined;
  const value name = event_name(vm, call[1]);
  const value error = vm.string("error");
  const value promise = vm.new_promise();
  const value on_event = step_closure(vm, host_step::end_once, promise, call[0], error, undefined, false_value);
  const value on_error = step_closure(vm, host_step::end_once, promise, call[0], name, on_event, true_value);
  vm.slot(on_event, 4) = on_error;
  add_emitter_listener(vm, call[0], name, on_event, {.once = true});
  if (name != error) add_emitter_listener(vm, call[0], error, on_error, {.once = true});
  if (!vm.runs_on(on_node_from(14))) return promise;
  const value of_async_function = vm.new_promise();
  vm.resolve_promise(of_async_function, promise);
  return of_async_function;
}

enum class event_iterator_slot : unsigned char {
  emitter = 1,
  name,
  on_event,
  on_error,
  events,   ///< That no `next` has asked for.
  requests, ///< The promises of `next` that wait for an event.
  error,    ///< That no `next` has been given.
  is_done,
};

constexpr void close_event_iterator(machine& vm, value iterator) {
  using enum event_iterator_slot;
  for (const event_iterator_slot which : {on_event, on_error}) {
    const listener_list list{vm, vm.slot(iterator, emitter),
                             which == on_event ? vm.slot(iterator, name) : vm.string("error")};
    list.remove(list.find(vm.slot(iterator, which)));
  }
  vm.slot(iterator, is_done) = true_value;
  for (const value waiting = vm.slot(iterator, requests); vm.slot_count(waiting) > 0;)
    vm.resolve_promise(vm.shift_slot(waiting), vm.iterator_result(undefined, true));
}

/// `host_step::take_event`: a listener of `events.on`. It closes over the iterator, and whether it takes errors.
constexpr value take_event(native_call& call) {
  using enum event_iterator_slot;
  machine& vm = call.vm;
  const value iterator = call.captured(0);
  const value request =
      vm.slot_count(vm.slot(iterator, requests)) > 0 ? vm.shift_slot(vm.slot(iterator, requests)) : hole;
  if (call.captured(1) == true_value) {
    if (request == hole) vm.slot(iterator, error) = call[0];
    if (request != hole) vm.reject_promise(request, call[0]);
    close_event_iterator(vm, iterator);
  } else if (const value values = array_of_arguments(call); request == hole) {
    vm.push_slot(vm.slot(iterator, events), values);
  } else {
    vm.resolve_promise(request, vm.iterator_result(values, false));
  }
  return undefined;
}

/// `next`; or `return`, if the variant says so.
constexpr value use_event_iterator(native_call& call) {
  using enum event_iterator_slot;
  machine& vm = call.vm;
  if (!is_called_on(call, brand::event_iterator)) return undefined;
  const value iterator = call.self();
  const value promise = vm.new_promise();
  if (call.variant<bool>()) {
    close_event_iterator(vm, iterator);
    vm.resolve_promise(promise, vm.iterator_result(undefined, true));
  } else if (vm.slot_count(vm.slot(iterator, events)) > 0) {
    vm.resolve_promise(promise, vm.iterator_result(vm.shift_slot(vm.slot(iterator, events)), false));
  } else if (const value reason = vm.slot(iterator, error); vm.to_boolean(reason)) {
    vm.slot(iterator, error) = undefined;
    vm.reject_promise(promise, reason);
  } else if (vm.slot(iterator, is_done) == true_value) {
    vm.resolve_promise(promise, vm.iterator_result(undefined, true));
  } else {
    vm.push_slot(vm.slot(iterator, requests), promise);
  }
  return promise;
}

/// `events.on(emitter, name)`
constexpr value iterate_events(native_call& call) {
  machine& vm = call.vm;
  if (!is_given_plain_emitter(call)) return undefined;
  const value name = event_name(vm, call[1]);
  if (is_one_of(vm, name, "error")) return vm.refuse("events.on for the error event");
  const value iterator = new_host_object(vm, brand::event_iterator, table_id::event_iterator, call[0], name, undefined,
                                         undefined, vm.new_record(), vm.new_record(), undefined, false_value);
  for (const bool takes_errors : {false, true}) {
    const value listener = step_closure(vm, host_step::take_event, iterator, boolean(takes_errors));
    vm.slot(iterator, takes_errors ? event_iterator_slot::on_error : event_iterator_slot::on_event) = listener;
    add_emitter_listener(vm, call[0], takes_errors ? vm.string("error") : name, listener, {});
  }
  return iterator;
}

inline constexpr member event_iterator_members[] = {method("next", use_event_iterator).with(false),
                                                    method("return", use_event_iterator).with(true)};
inline constexpr table event_iterator_table{.id = table_id::event_iterator,
                                            .name = "events.on()",
                                            .members = event_iterator_members,
                                            .unmodelled = "throw",
                                            .prototype = table_id::async_iterator_prototype};

inline constexpr member emitter_statics[] = {
    constant("prototype", builtin(table_id::emitter_prototype)), link_to("EventEmitter", table_id::emitter),
    method("once", promise_of_next_event, 2), method("on", iterate_events, 2).only(on_node_from(12))};
inline constexpr table emitter_table{.id = table_id::emitter,
                                     .name = "EventEmitter",
                                     .members = emitter_statics,
                                     .calls = callable::as_both,
                                     .function = construct_emitter,
                                     .length = 1,
                                     .is_real = is_among<real::emitter>};

} // namespace ctloop::detail::js
