// Node's EventEmitter.
#pragma once
#include <ctloop/js/hosts/events/listeners.hpp>
#include <ctloop/js/hosts/real_names/node_members.hpp>

namespace ctloop::detail::js {

/// The state of `table_id::process`.
enum class process_slot : unsigned char { exit_code, argv, ends_output };

inline constexpr const char* unfinished_line_at_exit =
    "writing part of a line, together with a listener of exit or uncaughtException";

/// Any plain object becomes an emitter when it is first used as one, as with `EventEmitter.call(this)`.
constexpr bool make_emitter(machine& vm, value self) {
  if (self == builtin(table_id::process) || brand_of(vm, self) == brand::emitter) return true;
  if (!vm.is(self, object_kind::plain) || vm.slot_count(self) != 0) {
    vm.refuse("this kind of object as an EventEmitter");
    return false;
  }
  vm.at(self).is = object_kind::host_object;
  vm.push_slot(self, integer(static_cast<int>(brand::emitter)));
  vm.push_slot(self, integer(vm.loop.events.create()));
  return true;
}

constexpr value construct_emitter(native_call& call) {
  machine& vm = call.vm;
  if (has_flag(vm, call[0], "captureRejections")) return vm.refuse("captureRejections");
  const value self = call.new_target() == undefined
                         ? call.self()
                         : vm.new_object(object_kind::plain, call.instance_prototype(table_id::emitter_prototype));
  return make_emitter(vm, self) && call.new_target() != undefined ? self : undefined;
}

/// Whether `this` can serve as an emitter. One that only inherits from an emitter would share its listeners.
constexpr bool is_called_on_emitter(native_call& call) {
  machine& vm = call.vm;
  if (vm.is(call.self(), object_kind::plain))
    for (value parent = vm.prototype_of(call.self()); parent != null; parent = vm.prototype_of(parent))
      if (target_of(vm, parent) != none) vm.refuse("an object whose prototype is an emitter");
  return !vm.failed() && make_emitter(vm, call.self());
}

constexpr value event_name(machine& vm, value given) { return is_symbol(given) ? given : vm.to_string(given); }

/// A flag says whether any emitter may, so that adding a listener does not scan those that are there.
constexpr bool announces_listeners(machine& vm, value emitter) {
  return state_slot(vm, table_id::emitter, 0) == true_value &&
         !listener_list{vm, emitter, vm.string("newListener")}.is_empty();
}

/// Refuses the events that Node emits by itself and the loop does not.
constexpr void add_emitter_listener(machine& vm, value emitter, value name, value function, listener_options options) {
  const bool is_process = emitter == builtin(table_id::process);
  if (is_one_of(vm, name, "removeListener") ||
      (is_process && is_one_of(vm, name, "newListener warning multipleResolves uncaughtExceptionMonitor")))
    vm.refuse("the ", name, " event");
  if (is_process && is_one_of(vm, name, "exit uncaughtException") &&
      state_slot(vm, table_id::process, process_slot::ends_output) != undefined)
    vm.refuse(unfinished_line_at_exit);
  if (is_one_of(vm, name, "newListener")) state_slot(vm, table_id::emitter, 0) = true_value;
  if (!vm.failed()) listener_list{vm, emitter, name}.add(function, listener_style::emitter, options);
}

/// Node's `once` adds and removes its listener through the emitter's own methods, which a subclass may replace.
constexpr bool has_plain_methods(machine& vm, value emitter) {
  for (const char* const name : {"on", "prependListener", "removeListener"})
    if (const value method = vm.get(emitter, name); !is_builtin(method))
      vm.refuse("a listener for one event, on an emitter with its own ", name);
  return !vm.failed();
}

enum emitter_adding : unsigned char { adds_once = 1, adds_first = 2 };

constexpr value emitter_on(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_emitter(call) || !is_callback(vm, call[1])) return undefined;
  if ((call.variant() & adds_once) != 0 && !has_plain_methods(vm, call.self())) return undefined;
  if (call.stage == 0 && announces_listeners(vm, call.self()))
    return call.invoke(1, vm.get(call.self(), "emit"), call.self(), vm.string("newListener"), call[0], call[1]);
  add_emitter_listener(vm, call.self(), event_name(vm, call[0]), call[1],
                       {.once = (call.variant() & adds_once) != 0, .prepend = (call.variant() & adds_first) != 0});
  return call.self();
}

constexpr value emitter_off(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_emitter(call) || !is_callback(vm, call[1])) return undefined;
  const listener_list list{vm, call.self(), event_name(vm, call[0])};
  list.remove(list.find(call[1]));
  return call.self();
}

constexpr value remove_all_listeners(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_emitter(call)) return undefined;
  const listener_list list{vm, call.self(), event_name(vm, call[0])};
  if (call.self() == builtin(table_id::process) &&
      state_slot(vm, table_id::process, process_slot::ends_output) != undefined)
    return vm.refuse(unfinished_line_at_exit);
  for (const int id : list.ids()) list.remove(id);
  while (call.count == 0 && vm.loop.events.first_listener(list.target) != none)
    list.remove(vm.loop.events.first_listener(list.target));
  return call.self();
}

/// `listeners`; or `listenerCount`, if the variant says so.
constexpr value list_listeners(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_emitter(call)) return undefined;
  const listener_list list{vm, call.self(), event_name(vm, call[0])};
  if (call.count > 1 || (call.self() == builtin(table_id::process) && list.type >= event_type::first_custom))
    return vm.refuse("this count of listeners"); // Node has listeners of its own on `process`.
  const value functions = vm.new_array();
  for (const int id : list.ids()) vm.push_slot(functions, list.part(id, listener_slot::function));
  return call.variant<bool>() ? integer(vm.slot_count(functions)) : functions;
}

/// The limit only decides when Node warns on standard error.
constexpr value set_max_listeners(native_call& call) {
  if (!is_number(call[0]) || call[0] == nan_value || has_minus_sign(call[0])) call.vm.refuse("this limit on listeners");
  return call.self();
}

/// What an `error` event throws if it has no listener and no Error.
constexpr value unhandled_error(machine& vm, value given) {
  const value error = new_node_error(vm, "ERR_UNHANDLED_ERROR", "Unhandled error.");
  vm.define(error, "context", given);
  return error;
}

constexpr value emit(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0) {
    if (!is_called_on_emitter(call)) return undefined;
    const listener_list list{vm, call.self(), event_name(vm, call[0])};
    if (list.is_empty() && is_one_of(vm, call[0], "error"))
      return vm.throw_value(vm.inherits(call[1], builtin(table_id::error_prototype)) ? call[1]
                                                                                     : unhandled_error(vm, call[1]));
    if (vm.failed() || list.is_empty()) return false_value;
    list.begin_dispatch(dispatch_style::emitter, none);
  } else if (call.threw) {
    vm.loop.events.abandon_dispatch();
    return vm.throw_value(call.result);
  }
  const task listener = vm.loop.next_listener();
  if (listener.work.code == none) return true_value;
  return call.try_invoke(1, vm.slot(machine::record_of(listener.work), listener_slot::function), call.self(),
                         call.arguments(1));
}

inline constexpr member emitter_members[] = {method("on", emitter_on, 2),
                                             method("emit", emit, 1),
                                             method("once", emitter_on, 2).with(adds_once),
                                             method("off", emitter_off, 2),
                                             link_to("addListener", builtin(table_id::emitter_prototype, 0)),
                                             link_to("removeListener", builtin(table_id::emitter_prototype, 3)),
                                             method("prependListener", emitter_on, 2).with(adds_first),
                                             method("prependOnceListener", emitter_on, 2).with(adds_first | adds_once),
                                             method("removeAllListeners", remove_all_listeners, 1),
                                             method("listeners", list_listeners, 1).with(false),
                                             method("listenerCount", list_listeners, 1).with(true),
                                             method("setMaxListeners", set_max_listeners, 1),
                                             link_to("constructor", table_id::emitter)};
inline constexpr table emitter_prototype_table{.id = table_id::emitter_prototype,
                                               .name = "EventEmitter.prototype",
                                               .members = emitter_members,
                                               .is_real = is_among<real::emitter_prototype>};

} // namespace ctloop::detail::js
