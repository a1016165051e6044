// util.promisify and util.inherits.
#pragma once
#include <ctloop/js/hosts/node/timers.hpp>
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
  return vm.new_native_closure(builtin(table_id::host_steps, host_step::promisified), call[0]);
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
  arguments.push(vm.new_native_closure(builtin(table_id::host_steps, host_step::settle_from_callback),
                                       resolving_function(vm, promise_step::resolve, resolvers), call.local(1)));
  return call.try_invoke(has_returned, call.captured(0), call.self(), value_list{arguments.items, arguments.size});
}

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

inline constexpr member util_members[] = {link_to("promisify", table_id::promisify), method("inherits", inherits, 2)};
inline constexpr table util_table{
    .id = table_id::util, .name = "util", .members = util_members, .is_real = is_among<real::util>};

} // namespace ctloop::detail::js
