// EventTarget, and the handler properties such as `onmessage`.
#pragma once
#include <ctloop/js/hosts/events/delivery.hpp>

namespace ctloop::detail::js {

/// The `this` of an EventTarget's method, or undefined after a refusal.
constexpr value event_target_called(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is_node() && (is_nullish(call.self()) || call.self() == global_object)) return global_object;
  if (brand_of(vm, call.self()) >= brand::event_target) return call.self();
  return vm.refuse("a method of EventTarget on another kind of object");
}

/// Refuses a listener that a real engine might call where we would not.
constexpr bool may_listen(const listener_list& list, value name) {
  machine& vm = list.vm;
  const bool is_in_page = list.owner == global_object || brand_of(vm, list.owner) == brand::node;
  if (is_in_page && is_one_of(vm, name,
                              "load DOMContentLoaded readystatechange pageshow pagereveal focus resize transitionrun "
                              "transitionstart transitionend transitioncancel touchstart touchmove wheel mousewheel"))
    vm.refuse("the ", name, " event");
  if (!vm.is_node() && brand_of(vm, list.owner) == brand::port && list.type == event_type::close)
    vm.refuse("the close event of a port in a browser");
  for (int level = 0; vm.is_node() && level < vm.loop.events.depth; ++level)
    if (const event& fired = vm.loop.events.event_at(level); fired.target == list.target && fired.type == list.type)
      vm.refuse("adding a listener to one of Node's event targets while it dispatches that event");
  return !vm.failed();
}

enum class signal_slot : unsigned char {
  reason = 2, ///< Undefined until it is aborted.
  listeners,  ///< The ids of those that it then removes.
};

constexpr bool is_aborted(machine& vm, value signal) { return vm.slot(signal, signal_slot::reason) != undefined; }

constexpr void add_event_listener(const listener_list& list, value function, value options, bool captures) {
  machine& vm = list.vm;
  const value signal = option(vm, options, "signal");
  const bool is_passive = has_flag(vm, options, "passive");
  if (vm.is_node() && (is_passive || signal != undefined))
    return void(vm.refuse("the passive and signal options of a listener in Node"));
  if (signal != undefined && brand_of(vm, signal) != brand::abort_signal)
    return void(throw_bad_argument(vm, "this is not a signal"));
  if (signal != undefined && is_aborted(vm, signal)) return;
  const int id = vm.loop.events.listeners().size;
  list.add(function, is_passive ? listener_style::passive : listener_style::dom,
           {.once = has_flag(vm, options, "once"), .capture = captures});
  if (signal != undefined) vm.push_slot(vm.slot(signal, signal_slot::listeners), integer(id));
}

/// addEventListener and removeEventListener; the variant says whether it adds.
constexpr value change_event_listener(native_call& call) {
  machine& vm = call.vm;
  const value owner = event_target_called(call);
  if (owner == undefined) return undefined;
  if (call.count < 2 || !(is_nullish(call[1]) || is_object(call[1])))
    return throw_bad_argument(vm, "the listener is not an object");
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const value name = vm.to_string(call[0]);
  const value options = call[2];
  const bool captures = is_object(options) ? has_flag(vm, options, "capture") : vm.to_boolean(options);
  if (vm.is_node() && (captures || !vm.is_callable(call[1])))
    return vm.refuse("a listener in Node that captures, or is not a function");
  if (vm.failed() || is_nullish(call[1])) return undefined;

  const listener_list list{vm, owner, name};
  const int found = list.find(call[1], captures);
  if (!call.variant<bool>()) {
    list.remove(found);
  } else if (found == none && may_listen(list, name)) {
    add_event_listener(list, call[1], options, captures);
  }
  return undefined;
}

/// Goes on with the innermost dispatch, and comes back to `stage`. Returns whether it has ended instead.
constexpr bool calls_no_more_listeners(native_call& call, int stage) {
  machine& vm = call.vm;
  if (call.threw && vm.is_node()) throw_in_tick(vm, call.result);
  if (call.threw && !vm.is_node()) vm.loop.task_threw(vm.to_handle(call.result));
  const task listener = vm.loop.next_listener();
  if (listener.work.code == none) return true;
  const value record = machine::record_of(listener.work);
  call.try_invoke(stage, vm.slot(record, 0), vm.slot(record, listener_slot::owner),
                  value_list{&vm.slot(record, listener_slot::function), 3});
  return false;
}

constexpr void begin_script_dispatch(machine& vm, value owner, value fired) {
  vm.slot(fired, event_slot::target) = owner;
  const bool bubbles = vm.slot(fired, event_slot::bubbles) == true_value;
  const listener_list list{vm, owner, vm.slot(fired, event_slot::type)};
  list.begin_dispatch(bubbles ? dispatch_style::bubbling : dispatch_style::dom, vm.to_handle(fired));
}

constexpr value dispatch_event(native_call& call) {
  machine& vm = call.vm;
  const value fired = call[0];
  if (call.stage == 0) {
    const value owner = event_target_called(call);
    if (owner == undefined) return undefined;
    if (brand_of(vm, fired) != brand::event) return throw_bad_argument(vm, "this is not an event");
    if (dispatch_level(vm, fired) != none || vm.find_stored(fired, vm.string("cancelBubble")) != none)
      return vm.refuse("dispatching an event that is under way or has been stopped");
    if (vm.is_node() && brand_of(vm, owner) == brand::port) return vm.refuse("dispatchEvent on one of Node's ports");
    vm.slot(fired, event_slot::is_trusted) = false_value;
    begin_script_dispatch(vm, owner, fired);
  }
  if (!calls_no_more_listeners(call, 1)) return call.pending;
  return boolean(vm.slot(fired, event_slot::default_prevented) == false_value);
}

/// The accessor of `on` + an event's name. A handler keeps its place among the listeners until it is set to null.
constexpr value access_handler(native_call& call) {
  machine& vm = call.vm;
  const value owner = event_target_called(call);
  if (owner == undefined) return undefined;
  const value name = vm.string(vm.member_of(call.callee()).name + 2);
  const listener_list list{vm, owner, name};
  const int found = list.find_handler();
  if (call.count == 0) {
    if (found != none) return list.part(found, listener_slot::function);
    return vm.is_node() ? vm.refuse("reading a handler that is not set, in Node") : null;
  }
  if (!vm.is_callable(call[0])) {
    if (is_object(call[0])) return vm.refuse("a handler that is an object but no function");
    list.remove(found);
  } else if (found != none) {
    list.part(found, listener_slot::function) = call[0];
  } else if (may_listen(list, name)) {
    list.add(call[0], listener_style::handler);
  }
  if (!vm.is_node() && brand_of(vm, owner) == brand::port)
    vm.loop.start_port(as_int(vm.slot(owner, listener_list::port_id)));
  return undefined;
}

constexpr value construct_event_target(native_call& call) {
  const value target = integer(call.vm.loop.events.create());
  return as_constructed(call, new_host_object(call.vm, brand::event_target, table_id::event_target_prototype, target));
}

inline constexpr member event_target_members[] = {
    method("addEventListener", change_event_listener, 2).with(true),
    method("removeEventListener", change_event_listener, 2).with(false), method("dispatchEvent", dispatch_event, 1),
    link_to("constructor", table_id::event_target), text_member("[Symbol.toStringTag]", "EventTarget")};
inline constexpr table event_target_prototype_table{.id = table_id::event_target_prototype,
                                                    .name = "EventTarget.prototype",
                                                    .members = event_target_members,
                                                    .is_real = is_among<real::event_target_prototype>};

inline constexpr member event_target_statics[] = {constant("prototype", builtin(table_id::event_target_prototype))};
inline constexpr table event_target_table{.id = table_id::event_target,
                                          .name = "EventTarget",
                                          .members = event_target_statics,
                                          .calls = callable::as_constructor,
                                          .function = construct_event_target};

} // namespace ctloop::detail::js
