// MessageChannel and its ports, and window.postMessage.
#pragma once
#include <ctloop/js/hosts/events/event_target.hpp>

namespace ctloop::detail::js {

/// The structured clone of primitives, arrays and plain objects.
class message_copier {
public:
  constexpr explicit message_copier(machine& running) : vm(running) {}

  constexpr value copy(value message) {
    const value whole = copy_of(message);
    for (int i = 0; i < originals.size && !vm.failed(); ++i) {
      const value original = originals[i];
      const value target = copy_of(original);
      if (vm.is(original, object_kind::array)) vm.resize_slots(target, vm.slot_count(original));
      for (const value key : vm.own_keys(original)) vm.define(target, key, copy_of(vm.get(original, key)));
    }
    return whole;
  }

private:
  machine& vm;
  buffer<value> originals;
  value copies = hole;

  /// An object's copy starts empty.
  constexpr value copy_of(value v) {
    if (!is_object(v) && !is_symbol(v)) return v;
    const bool is_array = vm.is(v, object_kind::array);
    if (!is_array && !vm.is(v, object_kind::plain))
      return vm.refuse("a structured clone of more than primitives, arrays and plain objects");
    if (copies == hole) copies = vm.new_record();
    if (const int found = vm.find_stored(copies, v); found != none) return vm.properties[found].content;
    const value made = is_array ? vm.new_array() : vm.new_object();
    vm.store(copies, v, made);
    originals.push(v);
    return made;
  }
};

constexpr value structured_clone(native_call& call) {
  if (call.count != 1) return call.vm.refuse("structuredClone with anything but one argument");
  if (call.vm.is_node()) may_load_lazily(call.vm, table_id::message_event);
  return message_copier{call.vm}.copy(call[0]);
}

constexpr value new_message_event(machine& vm, value message) {
  const value data = message_copier{vm}.copy(message);
  const value made = new_event(vm, table_id::message_event, vm.string("message"), {.is_trusted = true});
  define_read_only(vm, made, "data", data);
  return made;
}

constexpr value construct_channel(native_call& call) {
  machine& vm = call.vm;
  if (!vm.loop.model->apis.has(api::message_channel)) return vm.refuse("MessageChannel before Node 15");
  const value channel = new_host_object(vm, brand::record, table_id::channel_prototype);
  const int first = vm.loop.open_channel();
  for (const int port : {first, message_ports::peer_of(first)})
    define_read_only(vm, channel, port == first ? "port1" : "port2",
                     new_host_object(vm, brand::port, table_id::port_prototype, integer(vm.loop.target_of_port(port)),
                                     integer(port), false_value));
  return as_constructed(call, channel);
}

enum class port_action : unsigned char { post, start, close, ref, unref };

constexpr value use_port(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::port)) return undefined;
  const int port = as_int(vm.slot(call.self(), listener_list::port_id));
  const auto action = call.variant<port_action>();
  if (call.count > (action == port_action::post ? 1 : 0)) return vm.refuse("a transfer list, or a callback for close");
  switch (action) {
  case port_action::post:
    if (call.count == 0) return throw_bad_argument(vm, "there is no message");
    vm.loop.post_message(port, vm.to_handle(new_message_event(vm, call[0])));
    break;
  case port_action::start: vm.loop.start_port(port); break;
  case port_action::close: vm.loop.close_port(port); break;
  default: node_of(vm).reference_port(port, action == port_action::ref);
  }
  return undefined;
}

enum class port_listening : unsigned char { on, once, off };

/// Node's ports also take listeners as an emitter does, but each function only once.
constexpr value change_port_listener(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::port) || !is_callback(vm, call[1])) return undefined;
  const value name = vm.to_string(call[0]);
  const listener_list list{vm, call.self(), name};
  const int found = list.find(call[1]);
  if (call.variant<port_listening>() == port_listening::off) {
    list.remove(found);
  } else if (found == none && may_listen(list, name)) {
    list.add(call[1], listener_style::emitter, {.once = call.variant<port_listening>() == port_listening::once});
  }
  return call.self();
}

constexpr value post_window_message(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_window(call)) return undefined;
  if (call.count == 0) return throw_bad_argument(vm, "there is no message");
  if (call.count > 2 || (call[1] != undefined && !is_one_of(vm, call[1], "* /")))
    return vm.refuse("a target origin other than \"*\", or a transfer list");
  const value message = new_message_event(vm, call[0]);
  define_read_only(vm, message, "source", global_object);
  page_of(vm).post_window_message(vm.to_handle(message));
  return undefined;
}

inline constexpr member port_members[] = {
    method("postMessage", use_port, 1).with(port_action::post),
    method("start", use_port).with(port_action::start),
    method("close", use_port).with(port_action::close),
    accessor("onmessage", access_handler),
    method("ref", use_port).with(port_action::ref).only(on_node),
    method("unref", use_port).with(port_action::unref).only(on_node),
    method("on", change_port_listener, 2).with(port_listening::on).only(on_node),
    method("addListener", change_port_listener, 2).with(port_listening::on).only(on_node),
    method("once", change_port_listener, 2).with(port_listening::once).only(on_node),
    method("off", change_port_listener, 2).with(port_listening::off).only(on_node),
    method("removeListener", change_port_listener, 2).with(port_listening::off).only(on_node)};
inline constexpr table port_prototype_table{.id = table_id::port_prototype,
                                            .name = "MessagePort",
                                            .members = port_members,
                                            .prototype = table_id::event_target_prototype,
                                            .is_real = is_among<real::port_prototype>};

inline constexpr member channel_statics[] = {constant("prototype", builtin(table_id::channel_prototype))};
inline constexpr table channel_table{.id = table_id::channel,
                                     .name = "MessageChannel",
                                     .members = channel_statics,
                                     .calls = callable::as_constructor,
                                     .function = construct_channel};
inline constexpr table channel_prototype_table{
    .id = table_id::channel_prototype, .name = "MessageChannel", .is_real = is_among<real::channel_prototype>};

} // namespace ctloop::detail::js
