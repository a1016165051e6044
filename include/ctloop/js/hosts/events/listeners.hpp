// A script's listeners as the loop keeps them. Which run, and in what order, is loop/events.hpp's business.
#pragma once
#include <ctloop/js/hosts/host_object.hpp>

namespace ctloop::detail::js {

inline constexpr value global_object = builtin(table_id::global);

/// How a listener was added, which decides what it is called with.
enum class listener_style : unsigned char {
  emitter, ///< `on`: the values that were emitted.
  dom,     ///< `addEventListener`: an event.
  passive, ///< The same, but it cannot prevent the default.
  handler, ///< `onmessage = `: the same, and its result counts.
};

/// The slots of a listener's callback record. The first is `host_step::run_listener`.
enum class listener_slot : unsigned char { owner = 1, function, style, captures };

/// The loop's target for an object that has one, or else `none`.
constexpr int target_of(machine& vm, value owner) {
  if (owner == (vm.is_node() ? builtin(table_id::process) : global_object)) return global_target;
  return brand_of(vm, owner) >= brand::emitter ? as_int(vm.slot(owner, 1)) : none;
}

/// The loop's number for an event's name, which is a string or a symbol.
constexpr int event_type_of(machine& vm, value owner, value name) {
  // In the order of `event_type`.
  constexpr const char* of_process[] = {
      "", "uncaughtException", "unhandledRejection", "rejectionHandled", "beforeExit", "exit", "", ""};
  constexpr const char* of_targets[] = {"message", "error", "unhandledrejection", "rejectionhandled", "", "",
                                        "click",   "close"};
  if (is_string(name) && name != empty_string && brand_of(vm, owner) != brand::emitter)
    for (int type = 0; type < event_type::first_custom; ++type)
      if (vm.view(name).equals(owner == builtin(table_id::process) ? of_process[type] : of_targets[type])) return type;
  return event_type::first_custom + 2 * index_of(name) + (is_symbol(name) ? 1 : 0);
}

/// The listeners of one object for one name.
class listener_list {
public:
  constexpr listener_list(machine& running, value listened_to, value name)
      : vm(running), owner(listened_to), target(target_of(vm, owner)), type(event_type_of(vm, owner, name)) {}

  machine& vm;
  value owner;
  int target;
  int type;

  /// Their ids, in order.
  [[nodiscard]] constexpr buffer<int> ids() const {
    const event_targets& events = vm.loop.events;
    buffer<int> found;
    for (int id = events.first_listener(target); id != none; id = events.listeners()[id].next, vm.spend(1))
      if (events.listeners()[id].type == type) found.push(id);
    return found;
  }

  [[nodiscard]] constexpr bool is_empty() const {
    const event_targets& events = vm.loop.events;
    int id = events.first_listener(target);
    for (; id != none && events.listeners()[id].type != type; vm.spend(1)) id = events.listeners()[id].next;
    return id == none;
  }

  /// A dispatch looks at every listener of the target and of its ancestors.
  constexpr void begin_dispatch(dispatch_style style, int argument) const {
    event_targets& events = vm.loop.events;
    for (int at = target, depth = 0; at != none; at = events.parent_of(at), vm.spend(++depth))
      for (int id = events.first_listener(at); id != none; id = events.listeners()[id].next) vm.spend(1);
    events.begin_dispatch({target, type, style, argument, none});
  }

  [[nodiscard]] constexpr value& part(int id, listener_slot which) const {
    return vm.slot(machine::record_of(vm.loop.events.listeners()[id].work), which);
  }

  /// The last listener with this function, or `none`.
  [[nodiscard]] constexpr int find(value function, bool captures = false) const {
    int found = none;
    for (const int id : ids())
      if (part(id, listener_slot::function) == function && part(id, listener_slot::captures) == boolean(captures) &&
          !is_handler(id))
        found = id;
    return found;
  }

  [[nodiscard]] constexpr int find_handler() const {
    for (const int id : ids())
      if (is_handler(id)) return id;
    return none;
  }

  constexpr void add(value function, listener_style style, listener_options options = {}) const {
    const callback work = step_callback(vm, host_step::run_listener, function, owner, function,
                                        integer(static_cast<int>(style)), boolean(options.capture));
    if (holds_node_port() && is_empty()) {
      // Node stops a port that loses its last listener, and the loop cannot.
      if (vm.slot(owner, port_had_listener) == true_value) return void(vm.refuse("listening to a port a second time"));
      vm.slot(owner, port_had_listener) = true_value;
      node_of(vm).reference_port(as_int(vm.slot(owner, port_id)), true);
      vm.loop.start_port(as_int(vm.slot(owner, port_id)));
    }
    if (holds_node_port() && style != listener_style::emitter) node_of(vm).expect_message_events();
    vm.loop.events.add_listener(target, type, work, options);
  }

  constexpr void remove(int id) const {
    if (id == none) return;
    vm.loop.events.remove_listener(id);
    release_if_empty();
  }

  constexpr void release_if_empty() const {
    if (holds_node_port() && is_empty()) node_of(vm).reference_port(as_int(vm.slot(owner, port_id)), false);
  }

  // A port's further slots.
  static constexpr int port_id = 2;
  static constexpr int port_had_listener = 3;

private:
  [[nodiscard]] constexpr bool is_handler(int id) const {
    return part(id, listener_slot::style) == integer(static_cast<int>(listener_style::handler));
  }

  /// A port's message listeners keep Node alive.
  [[nodiscard]] constexpr bool holds_node_port() const {
    return type == event_type::message && vm.is_node() && brand_of(vm, owner) == brand::port;
  }
};

} // namespace ctloop::detail::js
