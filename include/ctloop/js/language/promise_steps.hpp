// The functions that promises make for their own use. Most serve subclasses, whose constructors and methods a script
// can watch, so that each step has to be a real call.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>
#include <ctloop/js/runtime/records.hpp>

namespace ctloop::detail::js {

inline constexpr value promise_constructor = builtin(table_id::promise);

constexpr value step_function(promise_step which) { return builtin(table_id::promise_steps, which); }

/// A promise of some constructor, with the functions that settle it.
enum class capability_slot : unsigned char { promise, resolve, reject };

constexpr value resolve_function(native_call& call) {
  machine& vm = call.vm;
  const int promise =
      call.stage == 0 ? vm.promise_store.use_resolvers(as_int(call.captured(0))) : as_int(call.local(0));
  if (promise == none) return undefined;
  if (vm.must_fetch_then(call[0]))
    return call.local(0) = integer(promise), call.operate(1, operation::fetch_then, call[0]);
  vm.promise_store.complete(promise, {call[0]}, false, vm);
  return undefined;
}

constexpr value reject_function(native_call& call) {
  machine& vm = call.vm;
  if (const int promise = vm.promise_store.use_resolvers(as_int(call.captured(0))); promise != none)
    vm.promise_store.reject(promise, {call[0]}, vm);
  return undefined;
}

constexpr value capture_resolvers(native_call& call) {
  machine& vm = call.vm;
  const value capability = call.captured(0);
  if (vm.slot(capability, capability_slot::resolve) != undefined ||
      vm.slot(capability, capability_slot::reject) != undefined)
    return vm.throw_type_error("the promise's executor was called twice");
  vm.slot(capability, capability_slot::resolve) = call[0];
  vm.slot(capability, capability_slot::reject) = call[1];
  return undefined;
}

/// NewPromiseCapability(constructor)
constexpr value new_capability(native_call& call) {
  machine& vm = call.vm;
  value& capability = call.local(0);
  if (call.stage == 0) {
    capability = vm.new_record(undefined, undefined, undefined);
    return call.construct(1, call[0],
                          vm.new_native_closure(step_function(promise_step::capture_resolvers), capability));
  }
  if (!vm.is_callable(vm.slot(capability, capability_slot::resolve)) ||
      !vm.is_callable(vm.slot(capability, capability_slot::reject)))
    return vm.throw_type_error("the promise's constructor gave its executor no functions");
  vm.slot(capability, capability_slot::promise) = call.result;
  return capability;
}

constexpr value make_capability(native_call& call, int next, value constructor) {
  return call.invoke(next, step_function(promise_step::new_capability), undefined, constructor);
}

/// Stages 0 to 2: a new promise of the constructor `this`, settled with the first argument.
constexpr value settled_promise(native_call& call, capability_slot how) {
  if (call.stage == 0) return make_capability(call, 1, call.self());
  if (call.stage == 2) return call.local(0);
  call.local(0) = call.vm.slot(call.result, capability_slot::promise);
  return call.invoke(2, call.vm.slot(call.result, how), undefined, call[0]);
}

constexpr value promise_resolve(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0) {
    if (call.self() == promise_constructor && (vm.is_own_promise(call[0]) || !vm.must_fetch_then(call[0])))
      return vm.value_of_promise(vm.promise_for(call[0])).content;
    if (!is_object(call.self()))
      return vm.throw_error(table_id::type_error, on_v8, "PromiseResolve called on non-object");
    if (vm.is_promise(call[0]) && vm.get(call[0], names::constructor) == call.self()) return call[0];
  }
  return settled_promise(call, capability_slot::resolve);
}

/// A subclass's reaction. It closes over the handler, the capability, and whether it is for a rejection.
constexpr value react(native_call& call) {
  machine& vm = call.vm;
  const bool has_handler = vm.is_callable(call.captured(0));
  if (call.stage == 0 && has_handler) return call.try_invoke(1, call.captured(0), undefined, call[0]);
  if (call.stage == 2) return undefined;
  const bool rejects = has_handler ? call.threw : call.captured(2) == true_value;
  return call.invoke(2, vm.slot(call.captured(1), rejects ? capability_slot::reject : capability_slot::resolve),
                     undefined, has_handler ? call.result : call[0]);
}

/// A subclass's `finally` handler. It closes over the callback, the constructor, and whether it is for a rejection.
constexpr value run_finally(native_call& call) {
  switch (call.stage) {
  case 0: return call.invoke(1, call.captured(0), undefined);
  case 1: return call.invoke(2, step_function(promise_step::promise_resolve), call.captured(1), call.result);
  case 2: return call.get(3, call.local(0) = call.result, names::then);
  default:
    const value restore = call.vm.new_native_closure(step_function(promise_step::restore), call[0], call.captured(2));
    return call.invoke(call.finish, call.result, call.local(0), restore);
  }
}

constexpr value restore_outcome(native_call& call) {
  return call.captured(1) == true_value ? call.vm.throw_value(call.captured(0)) : call.captured(0);
}

/// In the order of `promise_step`.
inline constexpr member promise_step_rows[] = {method("", resolve_function),  method("", reject_function),
                                               method("", capture_resolvers), method("", new_capability),
                                               method("", promise_resolve),   method("", react),
                                               method("", run_finally),       method("", restore_outcome)};
inline constexpr table promise_steps_table{.id = table_id::promise_steps, .members = promise_step_rows};

} // namespace ctloop::detail::js
