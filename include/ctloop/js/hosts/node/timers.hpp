// Node's timers and immediates, and their handles.
#pragma once
#include <ctloop/js/hosts/clocks/arithmetic.hpp>
#include <ctloop/js/hosts/real_names/node_members.hpp>

namespace ctloop::detail::js {

/// The loop's id lies just past a handle's slots, where `reachable` does not look. So a callback that queues itself
/// again is seen to repeat a state, although each round has a new id.
constexpr value& id_of_handle(machine& vm, value handle) { return vm.slot(handle, 1); }

constexpr value new_handle(machine& vm, brand is) {
  const value handle =
      new_host_object(vm, is, is == brand::timeout ? table_id::timeout : table_id::immediate, undefined);
  --vm.at(handle).size;
  return handle;
}

/// setTimeout and setInterval; the variant says whether it repeats.
constexpr value set_node_timer(native_call& call) {
  machine& vm = call.vm;
  if (!is_callback(vm, call[0])) return undefined;
  if (converts_delay(call)) return call.pending;
  const double delay = as_double(clock_arithmetic{vm}.delay(call[1]));
  if (vm.failed()) return undefined;
  const value handle = new_handle(vm, brand::timeout);
  // A compiler does not compare a NaN, and Node takes one as it takes 0.
  const int id = vm.loop.set_timer(vm.callback_for(call[0], handle, call.arguments(2)),
                                   number(delay) == nan_value ? 0 : delay, call.variant<bool>());
  id_of_handle(vm, handle) = integer(id);
  return handle;
}

constexpr value clear_node_timer(native_call& call) {
  if (brand_of(call.vm, call[0]) == brand::timeout) call.vm.loop.clear_timer(as_int(id_of_handle(call.vm, call[0])));
  return undefined;
}

constexpr value set_immediate(native_call& call) {
  machine& vm = call.vm;
  if (!is_callback(vm, call[0])) return undefined;
  const value handle = new_handle(vm, brand::immediate);
  const int id = node_of(vm).set_immediate(vm.callback_for(call[0], handle, call.arguments(1)));
  id_of_handle(vm, handle) = integer(id);
  return handle;
}

constexpr value clear_immediate(native_call& call) {
  machine& vm = call.vm;
  if (brand_of(vm, call[0]) == brand::immediate) {
    node_of(vm).clear_immediate(as_int(id_of_handle(vm, call[0])));
  } else if (vm.to_boolean(call[0])) {
    vm.refuse("clearImmediate of something that is no immediate");
  }
  return undefined;
}

enum class handle_action : unsigned char { ref, unref, has_ref, refresh, close };

constexpr value use_timeout(native_call& call) {
  if (!is_called_on(call, brand::timeout)) return undefined;
  node_loop& node = node_of(call.vm);
  const int id = as_int(id_of_handle(call.vm, call.self()));
  switch (const auto action = call.variant<handle_action>()) {
  case handle_action::has_ref: return boolean(node.timer_is_referenced(id));
  case handle_action::refresh: node.refresh_timer(id); break;
  case handle_action::close: node.clear_timer(id); break;
  default: node.reference_timer(id, action == handle_action::ref);
  }
  return call.self();
}

constexpr value use_immediate(native_call& call) {
  if (!is_called_on(call, brand::immediate)) return undefined;
  node_loop& node = node_of(call.vm);
  const int id = as_int(id_of_handle(call.vm, call.self()));
  if (call.variant<handle_action>() == handle_action::has_ref) return boolean(node.immediate_is_referenced(id));
  node.reference_immediate(id, call.variant<handle_action>() == handle_action::ref);
  return call.self();
}

inline constexpr member timeout_members[] = {
    method("ref", use_timeout).with(handle_action::ref), method("unref", use_timeout).with(handle_action::unref),
    method("hasRef", use_timeout).with(handle_action::has_ref).only(on_node_from(11)),
    method("refresh", use_timeout).with(handle_action::refresh),
    method("close", use_timeout).with(handle_action::close)};
inline constexpr table timeout_table{
    .id = table_id::timeout, .name = "Timeout", .members = timeout_members, .is_real = is_among<real::timeout>};

inline constexpr member immediate_members[] = {
    method("ref", use_immediate).with(handle_action::ref), method("unref", use_immediate).with(handle_action::unref),
    method("hasRef", use_immediate).with(handle_action::has_ref).only(on_node_from(11))};
inline constexpr table immediate_table{
    .id = table_id::immediate, .name = "Immediate", .members = immediate_members, .is_real = is_among<real::immediate>};

/// The rows of the `timers` module, which are also globals. The first two are those of `timers/promises` too.
enum class timers_row : unsigned char {
  set_timeout,
  set_immediate,
  set_interval,
  clear_timeout,
  clear_interval,
  clear_immediate
};

inline constexpr member timers_members[] = {method("setTimeout", set_node_timer, 2).with(false),
                                            method("setImmediate", set_immediate, 1),
                                            method("setInterval", set_node_timer, 2).with(true),
                                            method("clearTimeout", clear_node_timer, 1),
                                            method("clearInterval", clear_node_timer, 1),
                                            method("clearImmediate", clear_immediate, 1),
                                            link_to("promises", table_id::timers_promises).only(on_node_from(20))};
inline constexpr table timers_table{
    .id = table_id::timers, .name = "timers", .members = timers_members, .is_real = is_among<real::timers>};

} // namespace ctloop::detail::js
