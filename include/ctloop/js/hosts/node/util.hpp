// Node's `util`.
#pragma once
#include <ctloop/js/hosts/console.hpp>
#include <ctloop/js/hosts/node/timer_promises.hpp>
#include <ctloop/js/language/promise_steps.hpp>

namespace ctloop::detail::js {

constexpr value promisify(native_call& call) {
  machine& vm = call.vm;
  if (!is_callback(vm, call[0])) return undefined;
  for (const timers_row row : {timers_row::set_timeout, timers_row::set_immediate})
    if (call[0] == builtin(table_id::timers, row)) return builtin(table_id::timers_promises, row);
  if (is_on_heap(call[0]))
    for (int i = vm.at(call[0]).first_property; i != none; i = vm.properties[i].next)
      if ((vm.properties[i].attributes & enumerable) != 0) return vm.refuse("promisifying a function with properties");
  return step_closure(vm, host_step::promisified, call[0]);
}

/// `host_step::settle_from_callback`: (error, value). It closes over `resolve` and `reject`.
constexpr value settle_from_callback(native_call& call) {
  const bool has_failed = call.vm.to_boolean(call[0]);
  return call.invoke(native_call::finish, call.captured(has_failed ? 1 : 0), undefined, call[has_failed ? 0 : 1]);
}

/// `host_step::promisified`. It closes over the original.
constexpr value call_promisified(native_call& call) {
  enum : int { start, has_returned, has_rejected };
  machine& vm = call.vm;
  if (call.stage == has_returned && call.threw) return call.invoke(has_rejected, call.local(1), undefined, call.result);
  if (call.stage != start) return call.local(0);

  call.local(0) = vm.new_promise();
  const int resolvers = vm.promise_store.make_resolvers(vm.promise_id(call.local(0)));
  call.local(1) = resolving_function(vm, promise_step::reject, resolvers);
  buffer<value> arguments;
  for (int i = 0; i < call.count; ++i) arguments.push(call[i]);
  arguments.push(step_closure(vm, host_step::settle_from_callback,
                              resolving_function(vm, promise_step::resolve, resolvers), call.local(1)));
  return call.try_invoke(has_returned, call.captured(0), call.self(), value_list{arguments.items, arguments.size});
}

constexpr value callbackify(native_call& call) {
  return is_callback(call.vm, call[0]) ? step_closure(call.vm, host_step::callbackified, call[0]) : undefined;
}

/// `host_step::call_back`: (outcome). It closes over the callback, its `this`, and whether that is a rejection.
constexpr value call_back(native_call& call) {
  machine& vm = call.vm;
  const bool has_failed = call.captured(2) == true_value;
  if (has_failed && !vm.to_boolean(call[0])) return vm.refuse("util.callbackify with a falsy rejection");
  const value outcome[] = {has_failed ? call[0] : null, call[0]};
  node_of(vm).next_tick(vm.callback_for(call.captured(0), call.captured(1), {outcome, has_failed ? 1 : 2}));
  return undefined;
}

/// `host_step::callbackified`. It closes over the original.
constexpr value call_callbackified(native_call& call) {
  enum : int { start, has_promise, has_then, is_done };
  machine& vm = call.vm;
  const value function = call.count == 0 ? undefined : call[call.count - 1];
  switch (call.stage) {
  case start:
    if (!is_callback(vm, function)) return undefined;
    return call.invoke(has_promise, call.captured(0), call.self(), value_list{call.arguments().items, call.count - 1});
  case has_promise: return call.get(has_then, call.local(0) = call.result, names::then);
  case has_then:
    return call.invoke(is_done, call.result, call.local(0),
                       step_closure(vm, host_step::call_back, function, call.self(), false_value),
                       step_closure(vm, host_step::call_back, function, call.self(), true_value));
  default: return undefined;
  }
}

constexpr value format_values(native_call& call) { return node_log_text(call.vm, call.arguments()); }

constexpr value inherits(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is_constructor(call[0]) || !vm.is_constructor(call[1]))
    return vm.refuse("util.inherits without constructors");
  const value child = vm.get(call[0], names::prototype);
  const value parent = vm.get(call[1], names::prototype);
  if (!is_object(child) || !is_object(parent)) return vm.refuse("util.inherits without prototypes");
  vm.define(call[0], "super_", call[1], hidden);
  vm.set_prototype(child, parent);
  return undefined;
}

inline constexpr table promisify_table{.id = table_id::promisify,
                                       .name = "promisify",
                                       .unmodelled = "custom",
                                       .calls = callable::as_function,
                                       .function = promisify,
                                       .length = 1};

constexpr value inspect_value(native_call& call) {
  return call.count > 1 ? call.vm.refuse("the options of util.inspect") : node_inspect(call.vm, call[0]);
}
inline constexpr table inspect_table{.id = table_id::inspect,
                                     .name = "inspect",
                                     .unmodelled = "custom defaultOptions colors styles replDefaults",
                                     .calls = callable::as_function,
                                     .function = inspect_value,
                                     .length = 2};

inline constexpr member util_members[] = {link_to("promisify", table_id::promisify),
                                          method("callbackify", callbackify, 1), method("inherits", inherits, 2),
                                          method("format", format_values), link_to("inspect", table_id::inspect)};
inline constexpr table util_table{
    .id = table_id::util, .name = "util", .members = util_members, .is_real = is_among<real::util>};

} // namespace ctloop::detail::js
