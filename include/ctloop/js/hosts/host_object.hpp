// What all host bindings share: their objects, their checks of arguments, and their way to the loop.
#pragma once
#include <ctloop/js/hosts/real_names/name_group.hpp>
#include <ctloop/js/runtime/native_call.hpp>
#include <ctloop/loop/browser/loop.hpp>
#include <ctloop/loop/node/loop.hpp>

namespace ctloop::detail::js {

constexpr node_loop& node_of(machine& vm) { return static_cast<node_loop&>(vm.loop); }
constexpr browser_loop& page_of(machine& vm) { return static_cast<browser_loop&>(vm.loop); }

/// The first slot of a host object, which says what the others hold.
enum class brand : unsigned char {
  record, ///< No others: it only has properties.
  timeout,
  immediate,
  date,
  event,
  observer,
  element_view, ///< Such as `classList`: the element, and a record.
  interval_iterator,
  event_iterator,
  // From here on, the second slot is a target of the loop's events.
  emitter,
  event_target,
  abort_signal,
  port,
  node,
};

constexpr value new_host_object(machine& vm, brand is, table_id prototype, auto... slots) {
  return vm.new_object(object_kind::host_object, builtin(prototype), integer(static_cast<int>(is)), slots...);
}

constexpr brand brand_of(machine& vm, value v) {
  return vm.is(v, object_kind::host_object) ? static_cast<brand>(as_int(vm.slot(v, 0))) : brand::record;
}

/// Whether `this` is of that brand. If not, the call has been refused, as engines fail in many different ways.
constexpr bool is_called_on(native_call& call, brand wanted) {
  if (brand_of(call.vm, call.self()) == wanted) return true;
  call.vm.refuse("calling ", call.vm.member_of(call.vm.frames.back().callee).name, " on another kind of object");
  return false;
}

/// A window's own functions take no other `this`, and browsers differ in what they then do.
constexpr bool is_called_on_window(native_call& call) {
  if (!is_nullish(call.self()) && call.self() != builtin(table_id::global))
    call.vm.refuse("calling ", call.vm.member_of(call.vm.frames.back().callee).name,
                   " on another object than the window");
  return !call.vm.failed();
}

/// Gives a new object the prototype that `new` asks for.
constexpr value as_constructed(native_call& call, value made) {
  const auto own = static_cast<table_id>(index_of(call.vm.at(made).prototype) >> 8);
  const value prototype = call.instance_prototype(own);
  call.vm.at(made).prototype = prototype;
  return made;
}

constexpr void define_read_only(machine& vm, value target, const char* name, value content) {
  vm.define(target, name, content, 0);
}

/// The slots in which a built-in keeps its state. They start as undefined.
constexpr value& state_slot(machine& vm, table_id owner, auto index) {
  const value state = vm.state_of(owner);
  if (vm.slot_count(state) <= static_cast<int>(index)) vm.resize_slots(state, static_cast<int>(index) + 1, undefined);
  return vm.slot(state, index);
}

/// The object in that slot, which `make` gives on first use.
constexpr value made_once(machine& vm, table_id owner, auto index, auto make) {
  if (state_slot(vm, owner, index) == undefined) {
    const value made = make();
    state_slot(vm, owner, index) = made;
  }
  return state_slot(vm, owner, index);
}

/// An option of an options object, which may be left out.
constexpr value option(machine& vm, value options, const char* name) {
  return is_object(options) ? vm.get(options, name) : undefined;
}
constexpr bool has_flag(machine& vm, value options, const char* name) {
  return vm.to_boolean(option(vm, options, name));
}

/// Whether the value is a string, and one of the space-separated words.
constexpr bool is_one_of(machine& vm, value name, const char* words) {
  return is_string(name) && is_listed(vm.view(name), words);
}

/// One of Node's own errors. Versions differ in its words, and before Node 12 its code shows in its name.
constexpr value new_node_error(machine& vm, const char* code, const char* gist) {
  const value error = vm.engine_error(table_id::error, nowhere, gist);
  vm.define(error, "code", vm.string(code));
  vm.define(error, names::constructor, vm.unmodelled("the class of this error"), hidden);
  if (!vm.runs_on(on_node_from(12))) vm.define(error, names::name, vm.unmodelled("the name of this error"), hidden);
  return error;
}

/// Throws what a host throws for an argument of the wrong type. Node's error has a code, which shows in its name.
constexpr value throw_bad_argument(machine& vm, const char* complaint) {
  const value error = vm.engine_error(table_id::type_error, nowhere, complaint);
  if (vm.is_node()) vm.define(error, "code", vm.unmodelled("the code of this error"));
  if (!vm.runs_on(since_node(12))) vm.define(error, names::name, vm.unmodelled("the name of this error"), hidden);
  return vm.throw_value(error);
}

constexpr bool is_callback(machine& vm, value function) {
  if (vm.failed() || vm.is_callable(function)) return !vm.failed();
  throw_bad_argument(vm, "the callback is not a function");
  if (vm.runs_on(on_node_from(18))) vm.define(vm.thrown, "code", vm.string("ERR_INVALID_ARG_TYPE"));
  return false;
}

/// Makes a timer's delay primitive, as `native_call::converts` does. In `new Promise(setTimeout)` it is `reject`,
/// whose text is no number.
constexpr bool converts_delay(native_call& call) {
  machine& vm = call.vm;
  const value delay = call[1];
  if (!vm.is(delay, object_kind::native_closure) || vm.at(delay).property_count > 0)
    return call.converts(hint::number, 1, 1);
  vm.stack[call.base + 3] = nan_value;
  return false;
}

/// Node loads much of itself on first use, which takes far longer than an operation: up to 10 ms for `fs.promises`.
/// This takes the first state slot of `part`.
constexpr void may_load_lazily(machine& vm, table_id part, int milliseconds = 12) {
  if (state_slot(vm, part, 0) == true_value) return;
  state_slot(vm, part, 0) = true_value;
  for (int lost = 0; lost < milliseconds; ++lost) vm.loop.clock->may_lose_time(occasion::work);
}

/// The rows of `table_id::host_steps`: functions that the bindings queue or pass on, and no script names.
enum class host_step : unsigned char {
  settle_promise,
  run_listener,
  throw_later,
  rethrow,
  promisified,
  settle_from_callback,
  end_once,
  run_frame_callback,
  run_idle_callback,
  run_posted_task,
  run_observer,
  cancel_promised,
  advance_interval,
  take_event,
  callbackified,
  call_back,
  end_output,
  access_named_element,
  access_data,
  settle_file_promise,
};

/// A function that runs the step, which reads the rest back as `call.captured(i)`.
constexpr value step_closure(machine& vm, host_step step, auto... captured) {
  return vm.new_native_closure(builtin(table_id::host_steps, step), captured...);
}

/// Work for the loop that begins with a step of the bindings. A trace shows it as the script's `shown_as`.
constexpr callback step_callback(machine& vm, host_step step, value shown_as, value self, auto... arguments) {
  const value list[] = {arguments...};
  return vm.callback_for(builtin(table_id::host_steps, step), self, {list, sizeof...(arguments)}, shown_as);
}

/// Work that resolves the promise.
constexpr callback resolving_callback(machine& vm, value promise, value with) {
  return step_callback(vm, host_step::settle_promise, undefined, undefined, promise, with);
}

/// (promise, value, whether it rejects)
constexpr value settle_promise(native_call& call) {
  if (call[2] == true_value) {
    call.vm.reject_promise(call[0], call[1]);
  } else {
    call.vm.resolve_promise(call[0], call[1]);
  }
  return undefined;
}

/// A string of which a script may know nothing but that it is one, such as the path of its own file.
constexpr value new_unknown_text(machine& vm) { return new_host_object(vm, brand::record, table_id::unknown_text); }

inline constexpr member unknown_members[] = {constant("then", hole)};
inline constexpr table unknown_text_table{.id = table_id::unknown_text,
                                          .name = "(text that differs between machines)",
                                          .members = unknown_members,
                                          .unmodelled = "[Symbol.toPrimitive] [Symbol.iterator] [Symbol.toStringTag]",
                                          .prototype = table_id::nothing,
                                          .refuses_other_names = true};

} // namespace ctloop::detail::js
