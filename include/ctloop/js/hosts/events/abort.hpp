// AbortController and its signal.
#pragma once
#include <ctloop/js/hosts/events/event_target.hpp>

namespace ctloop::detail::js {

/// The DOMException that `abort()` gives as its reason.
constexpr value new_abort_reason(machine& vm) {
  const value error = vm.engine_error(table_id::error, on_node, "This operation was aborted");
  vm.define(error, names::name, vm.string("AbortError"), hidden);
  vm.define(error, "code", integer(20), hidden);
  vm.define(error, names::constructor, vm.unmodelled("DOMException"), hidden);
  vm.define(error, symbols::to_string_tag, vm.string("DOMException"), hidden);
  return error;
}

constexpr value construct_abort_controller(native_call& call) {
  machine& vm = call.vm;
  if (vm.is_node()) may_load_lazily(vm, table_id::abort_controller);
  const value controller = new_host_object(vm, brand::record, table_id::abort_controller_prototype);
  define_read_only(vm, controller, "signal",
                   new_host_object(vm, brand::abort_signal, table_id::abort_signal, integer(vm.loop.events.create()),
                                   undefined, vm.new_record()));
  return as_constructed(call, controller);
}

constexpr value abort_signal(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0) {
    const value signal = option(vm, call.self(), "signal");
    if (brand_of(vm, signal) != brand::abort_signal) return vm.refuse("calling abort on another kind of object");
    if (is_aborted(vm, signal)) return undefined;
    const value reason = call[0] == undefined ? new_abort_reason(vm) : call[0];
    vm.slot(signal, signal_slot::reason) = reason;
    for (const value ids = vm.slot(signal, signal_slot::listeners); vm.slot_count(ids) > 0;)
      vm.loop.events.remove_listener(as_int(vm.shift_slot(ids)));
    begin_script_dispatch(vm, signal,
                          new_event(vm, table_id::event_prototype, vm.string("abort"), {.is_trusted = true}));
  }
  return calls_no_more_listeners(call, 1) ? undefined : call.pending;
}

enum class signal_question : unsigned char { aborted, reason, throw_if_aborted };

constexpr value ask_signal(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::abort_signal)) return undefined;
  const value reason = vm.slot(call.self(), signal_slot::reason);
  switch (call.variant<signal_question>()) {
  case signal_question::aborted: return boolean(reason != undefined);
  case signal_question::reason: return reason;
  default: return reason == undefined ? undefined : vm.throw_value(reason);
  }
}

inline constexpr member abort_signal_members[] = {
    getter("aborted", ask_signal).with(signal_question::aborted), accessor("onabort", access_handler),
    getter("reason", ask_signal).with(signal_question::reason).only(since_node(16)),
    method("throwIfAborted", ask_signal).with(signal_question::throw_if_aborted).only(since_node(16))};
inline constexpr table abort_signal_table{.id = table_id::abort_signal,
                                          .name = "AbortSignal",
                                          .members = abort_signal_members,
                                          .unmodelled = "constructor [Symbol.toStringTag]",
                                          .prototype = table_id::event_target_prototype};

inline constexpr member abort_controller_members[] = {method("abort", abort_signal),
                                                      link_to("constructor", table_id::abort_controller)};
inline constexpr table abort_controller_prototype_table{.id = table_id::abort_controller_prototype,
                                                        .name = "AbortController.prototype",
                                                        .members = abort_controller_members,
                                                        .unmodelled = "signal"};
inline constexpr member abort_controller_statics[] = {
    constant("prototype", builtin(table_id::abort_controller_prototype))};
inline constexpr table abort_controller_table{.id = table_id::abort_controller,
                                              .name = "AbortController",
                                              .members = abort_controller_statics,
                                              .calls = callable::as_constructor,
                                              .function = construct_abort_controller};

} // namespace ctloop::detail::js
