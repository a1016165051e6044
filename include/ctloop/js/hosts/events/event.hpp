// Event objects.
#pragma once
#include <ctloop/js/hosts/events/listeners.hpp>
#include <ctloop/js/hosts/real_names/browser_members.hpp>
#include <ctloop/js/hosts/real_names/shared_members.hpp>

namespace ctloop::detail::js {

enum class event_slot : unsigned char {
  type = 1,
  bubbles,
  cancelable,
  default_prevented,
  is_trusted,
  target,
  current_target,
  phase,
  level,      ///< Of its dispatch among those under way; undefined before the first listener.
  argument,   ///< Of that dispatch, which tells it from a later one at the same level.
  is_passive, ///< The last listener that got it is.
};

struct event_flags {
  bool bubbles = false;
  bool cancelable = false;
  bool is_trusted = false;
};

constexpr value new_event(machine& vm, table_id prototype, value type, event_flags flags) {
  return new_host_object(vm, brand::event, prototype, type, boolean(flags.bubbles), boolean(flags.cancelable),
                         false_value, boolean(flags.is_trusted), null, null, integer(0), undefined, undefined,
                         false_value);
}

/// The level of the event's dispatch, or `none` if it is not being dispatched.
constexpr int dispatch_level(machine& vm, value fired) {
  const value level = vm.slot(fired, event_slot::level);
  const bool is_under_way =
      level != undefined && as_int(level) < vm.loop.events.depth &&
      integer(vm.loop.events.event_at(as_int(level)).argument) == vm.slot(fired, event_slot::argument);
  return is_under_way ? as_int(level) : none;
}

/// A listener of the innermost dispatch is about to get the event.
constexpr void present_event(machine& vm, value fired, value owner, bool captures) {
  if (vm.slot(fired, event_slot::target) == null) vm.slot(fired, event_slot::target) = owner;
  vm.slot(fired, event_slot::current_target) = owner;
  vm.slot(fired, event_slot::phase) = integer(vm.slot(fired, event_slot::target) == owner ? 2 : captures ? 1 : 3);
  vm.slot(fired, event_slot::level) = integer(vm.loop.events.depth - 1);
  vm.slot(fired, event_slot::argument) = integer(vm.loop.events.current_event().argument);
}

constexpr void prevent_default(machine& vm, value fired) {
  if (vm.slot(fired, event_slot::is_passive) == true_value && dispatch_level(vm, fired) != none) return;
  if (vm.slot(fired, event_slot::cancelable) == true_value) vm.slot(fired, event_slot::default_prevented) = true_value;
}

constexpr value construct_event(native_call& call) {
  machine& vm = call.vm;
  if (call.count == 0 || !(is_nullish(call[1]) || is_object(call[1])))
    return throw_bad_argument(vm, "an event needs a type, and an object for its options");
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const bool is_custom = call.callee() == builtin(table_id::custom_event);
  const bool is_of_mouse = call.callee() == builtin(table_id::mouse_event);
  const value made =
      new_event(vm,
                is_custom     ? table_id::custom_event_prototype
                : is_of_mouse ? table_id::click_event
                              : table_id::event_prototype,
                vm.to_string(call[0]),
                {.bubbles = has_flag(vm, call[1], "bubbles"), .cancelable = has_flag(vm, call[1], "cancelable")});
  if (const value detail = is_custom ? option(vm, call[1], "detail") : hole; detail != hole)
    define_read_only(vm, made, "detail", detail == undefined ? null : detail);
  return as_constructed(call, made);
}

constexpr value read_event_slot(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::event)) return undefined;
  const auto which = call.variant<event_slot>();
  if (which < event_slot::current_target) return vm.slot(call.self(), which);
  // Node forgets both after an event's first listener.
  if (vm.is_node()) return vm.refuse("currentTarget and eventPhase in Node");
  if (dispatch_level(vm, call.self()) != none) return vm.slot(call.self(), which);
  return which == event_slot::phase ? integer(0) : null;
}

constexpr value event_prevent_default(native_call& call) {
  if (is_called_on(call, brand::event)) prevent_default(call.vm, call.self());
  return undefined;
}

/// The variant says whether it is immediate.
constexpr value stop_propagation(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::event)) return undefined;
  if (vm.is_node() && brand_of(vm, vm.slot(call.self(), event_slot::target)) == brand::abort_signal)
    return vm.refuse("stopping an abort event in Node"); // Its own listeners may go on.
  const int level = dispatch_level(vm, call.self());
  if (level != none) vm.loop.events.stop_propagation(level, call.variant<bool>());
  // The flag would hold for the next dispatch, so `dispatch_event` refuses one.
  if (level == none || vm.is_node()) define_read_only(vm, call.self(), "cancelBubble", vm.unmodelled("cancelBubble"));
  return undefined;
}

inline constexpr member event_members[] = {
    link_to("constructor", table_id::event),
    getter("type", read_event_slot).with(event_slot::type),
    getter("bubbles", read_event_slot).with(event_slot::bubbles),
    getter("cancelable", read_event_slot).with(event_slot::cancelable),
    getter("defaultPrevented", read_event_slot).with(event_slot::default_prevented),
    getter("isTrusted", read_event_slot).with(event_slot::is_trusted).only(on_browsers),
    getter("target", read_event_slot).with(event_slot::target),
    getter("currentTarget", read_event_slot).with(event_slot::current_target),
    getter("eventPhase", read_event_slot).with(event_slot::phase),
    method("preventDefault", event_prevent_default),
    method("stopPropagation", stop_propagation).with(false),
    method("stopImmediatePropagation", stop_propagation).with(true),
    text_member("[Symbol.toStringTag]", "Event")};
inline constexpr table event_prototype_table{.id = table_id::event_prototype,
                                             .name = "Event.prototype",
                                             .members = event_members,
                                             .is_real = is_among<real::event_prototype>};

inline constexpr member event_statics[] = {constant("prototype", builtin(table_id::event_prototype)),
                                           constant("NONE", integer(0)), constant("CAPTURING_PHASE", integer(1)),
                                           constant("AT_TARGET", integer(2)), constant("BUBBLING_PHASE", integer(3))};
inline constexpr table event_table{.id = table_id::event,
                                   .name = "Event",
                                   .members = event_statics,
                                   .calls = callable::as_constructor,
                                   .function = construct_event,
                                   .length = 1,
                                   .is_real = is_among<real::event>};

inline constexpr member custom_event_statics[] = {constant("prototype", builtin(table_id::custom_event_prototype))};
inline constexpr table custom_event_table{.id = table_id::custom_event,
                                          .name = "CustomEvent",
                                          .members = custom_event_statics,
                                          .prototype = table_id::event,
                                          .calls = callable::as_constructor,
                                          .function = construct_event,
                                          .length = 1};

inline constexpr member mouse_event_statics[] = {constant("prototype", builtin(table_id::click_event))};
inline constexpr table mouse_event_table{.id = table_id::mouse_event,
                                         .name = "MouseEvent",
                                         .members = mouse_event_statics,
                                         .prototype = table_id::event,
                                         .calls = callable::as_constructor,
                                         .function = construct_event,
                                         .length = 1};

inline constexpr member trust_member[] = {
    getter("isTrusted", read_event_slot).with(event_slot::is_trusted).only(on_browsers)};

/// The prototype of a kind of event. What we model of one is in the event's own properties.
template <const auto& RealNames> constexpr table event_kind(table_id id, const char* name) {
  return {.id = id,
          .name = name,
          .members = trust_member,
          .prototype = table_id::event_prototype,
          .is_real = is_among<RealNames>};
}
inline constexpr table custom_event_prototype_table =
    event_kind<real::custom_event_prototype>(table_id::custom_event_prototype, "CustomEvent.prototype");
inline constexpr table message_event_table = event_kind<real::message_event>(table_id::message_event, "MessageEvent");
inline constexpr table error_event_table = event_kind<real::error_event>(table_id::error_event, "ErrorEvent");
inline constexpr table click_event_table = event_kind<real::click_event>(table_id::click_event, "MouseEvent.prototype");
inline constexpr table rejection_event_table =
    event_kind<real::rejection_event>(table_id::rejection_event, "PromiseRejectionEvent");

} // namespace ctloop::detail::js
