// The Promise constructor and its methods.
#pragma once
#include <ctloop/js/language/iteration.hpp>
#include <ctloop/js/language/promise_steps.hpp>

namespace ctloop::detail::js {

constexpr value construct_promise(native_call& call) {
  machine& vm = call.vm;
  value& promise = call.local(0);
  value& reject = call.local(1);
  if (call.stage > 0) return call.threw ? call.invoke(2, reject, undefined, call.result) : promise;
  if (!vm.is_callable(call[0]))
    return vm.throw_error(table_id::type_error, call[0] == undefined ? on_v8 : nowhere,
                          "Promise resolver undefined is not a function");
  const value prototype = call.instance_prototype(table_id::promise_prototype);
  promise = vm.new_promise();
  vm.at(promise).prototype = prototype;
  const int resolvers = vm.promise_store.make_resolvers(vm.promise_id(promise));
  const value resolve = resolving_function(vm, promise_step::resolve, resolvers);
  reject = resolving_function(vm, promise_step::reject, resolvers);
  return call.try_invoke(1, call[0], undefined, resolve, reject);
}

/// Stage 0 of a method that makes a promise like `promise`. At stage 1, `found_species` gives the constructor.
constexpr value find_species(native_call& call, value promise) {
  const value constructor = call.vm.get(promise, names::constructor);
  if (constructor == undefined) return call.go_to(1);
  return is_object(constructor) ? call.get(1, constructor, symbols::species)
                                : call.vm.throw_type_error("the promise's constructor is not an object");
}
constexpr value found_species(const native_call& call) {
  return is_nullish(call.result) ? promise_constructor : call.result;
}

constexpr bool makes_plain_promises(machine& vm, value promise) {
  if (!vm.is_plain_promise(promise)) return false;
  const value changes = vm.overlay_of(promise_constructor);
  return changes == hole || vm.find_stored(changes, symbols::species) == none;
}

/// Whether the running `then`, or the `catch` that called it, is a statement.
constexpr bool is_result_unused(const machine& vm) {
  int caller = vm.frames.size - 2;
  if (caller >= 0 && vm.frames.items[caller].callee == builtin(table_id::promise_prototype, 1)) --caller;
  if (caller < 0 || vm.frames.items[caller].is_native) return false;
  const word* const code = vm.script.code.items;
  int pc = vm.frames.items[caller].pc;
  if (op_of(code[pc - 1]) != op::call || (operand_of(code[pc - 1]) & 255) == spread_arguments) return false;
  while (op_of(code[pc]) == op::jump) pc = operand_of(code[pc]);
  return op_of(code[pc]) == op::pop;
}

constexpr value promise_then_method(native_call& call) {
  machine& vm = call.vm;
  const value self = call.self();
  if (call.stage == 0 && !makes_plain_promises(vm, self))
    return vm.is_promise(self) ? find_species(call, self)
                               : vm.throw_type_error("then was called on something that is not a promise");
  if (call.stage == 1 && found_species(call) != promise_constructor) return make_capability(call, 2, call.result);
  const int derived = vm.promise_store.create();
  if (call.stage < 2) {
    vm.promise_store.then(vm.promise_id(self),
                          {vm.is_callable(call[0]), call.count > 1 && vm.is_callable(call[1]), {call[0]}, {call[1]}},
                          derived, vm);
    return call.stage == 0 && is_result_unused(vm) ? (vm.mark_unused(derived), undefined)
                                                   : vm.value_of_promise(derived).content;
  }
  const value on_fulfilled =
      vm.new_native_closure(step_function(promise_step::react), call[0], call.result, false_value);
  const value on_rejected = vm.new_native_closure(step_function(promise_step::react), call[1], call.result, true_value);
  vm.promise_store.then(vm.promise_id(self), {true, true, {on_fulfilled}, {on_rejected}}, derived, vm);
  return vm.slot(call.result, capability_slot::promise);
}

constexpr value promise_catch(native_call& call) {
  if (call.stage == 0) return call.get(1, call.self(), names::then);
  return call.invoke(call.finish, call.result, call.self(), undefined, call[0]);
}

constexpr value promise_finally(native_call& call) {
  machine& vm = call.vm;
  const bool has_callback = vm.is_callable(call[0]);
  if (call.stage == 0 && has_callback && makes_plain_promises(vm, call.self())) {
    const int derived = vm.promise_store.create();
    vm.promise_store.finally(vm.promise_id(call.self()), {call[0]}, derived, vm);
    return vm.value_of_promise(derived).content;
  }
  if (call.stage == 0)
    return is_object(call.self()) ? find_species(call, call.self())
                                  : vm.throw_type_error("finally was called on a primitive");
  if (call.stage == 1) return call.local(0) = found_species(call), call.get(2, call.self(), names::then);
  if (!has_callback) return call.invoke(call.finish, call.result, call.self(), call[0], call[0]);
  const value on_fulfilled =
      vm.new_native_closure(step_function(promise_step::run_finally), call[0], call.local(0), false_value);
  const value on_rejected =
      vm.new_native_closure(step_function(promise_step::run_finally), call[0], call.local(0), true_value);
  return call.invoke(call.finish, call.result, call.self(), on_fulfilled, on_rejected);
}

constexpr value promise_reject(native_call& call) {
  if (call.self() != promise_constructor) return settled_promise(call, capability_slot::reject);
  const value promise = call.vm.new_promise();
  call.vm.reject_promise(promise, call[0]);
  return promise;
}

constexpr value promise_with_resolvers(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0) return make_capability(call, 1, call.self());
  const value all = vm.new_object();
  vm.define(all, "promise", vm.slot(call.result, capability_slot::promise));
  vm.define(all, "resolve", vm.slot(call.result, capability_slot::resolve));
  vm.define(all, "reject", vm.slot(call.result, capability_slot::reject));
  return all;
}

constexpr value promise_try(native_call& call) {
  machine& vm = call.vm;
  value& capability = call.local(0);
  switch (call.stage) {
  case 0:
    if (call.self() != promise_constructor) return vm.refuse("Promise.try on a subclass");
    return make_capability(call, 1, call.self());
  case 1: capability = call.result; return call.try_invoke(2, call[0], undefined, call.arguments(1));
  case 2:
    if (!call.threw && vm.is_own_promise(call.result) && vm.runs_on(on_chromium)) return call.result;
    return call.invoke(3, vm.slot(capability, call.threw ? capability_slot::reject : capability_slot::resolve),
                       undefined, call.result);
  default: return vm.slot(capability, capability_slot::promise);
  }
}

/// The promise of a subclass's capability, provided that its constructor passed the executor on unchanged.
constexpr value directly_settled_promise(machine& vm, value capability) {
  const value promise = vm.slot(capability, capability_slot::promise);
  const value resolve = vm.slot(capability, capability_slot::resolve);
  const value reject = vm.slot(capability, capability_slot::reject);
  const bool is_direct =
      vm.is_promise(promise) && vm.is(resolve, object_kind::native_closure) &&
      vm.is(reject, object_kind::native_closure) && vm.slot(resolve, 0) == step_function(promise_step::resolve) &&
      vm.slot(reject, 0) == step_function(promise_step::reject) && vm.slot(resolve, 1) == vm.slot(reject, 1) &&
      vm.promise_store.use_resolvers(as_int(vm.slot(resolve, 1))) == vm.promise_id(promise);
  return is_direct ? promise : vm.refuse("a combinator on a subclass of Promise that wraps its executor");
}

/// `all`, `allSettled`, `race` and `any`.
constexpr value promise_combinator(native_call& call) {
  enum : int { start, has_capability, has_cursor, has_item, has_input, has_derived, has_closed };
  machine& vm = call.vm;
  value& promise = call.local(0);
  value& combinator = call.local(1);
  value& cursor = call.local(2);
  value& resolve = call.local(3);
  value& held_back = call.local(4); // An input, or the error that waits while the iterator is closed.
  const auto try_operation = [&](int next, operation which, auto... values) {
    return call.try_invoke(next, builtin(table_id::operations, which), undefined, values...);
  };
  if (call.threw && call.stage >= has_input)
    return held_back = call.result,
           try_operation(has_closed, operation::close_cursor, cursor, integer(completion::throwing));
  if (call.threw || call.stage == has_closed)
    return vm.promise_store.abort_inputs(as_int(combinator), {call.threw ? call.result : held_back}, vm), promise;

  switch (call.stage) {
  case start:
    if (call.self() != promise_constructor) return make_capability(call, has_capability, call.self());
    [[fallthrough]];
  case has_capability:
    promise = call.stage == start ? vm.new_promise() : directly_settled_promise(vm, call.result);
    resolve = vm.get(call.self(), names::resolve);
    if (vm.failed()) return undefined;
    combinator = integer(vm.promise_store.begin_combinator(call.variant<combinator_kind>(), vm.promise_id(promise)));
    return try_operation(has_cursor, operation::open_cursor, call[0]);
  case has_cursor: cursor = call.result; break;
  case has_item:
    if (call.result != hole) return call.try_invoke(has_input, resolve, call.self(), call.result);
    vm.promise_store.close_inputs(as_int(combinator), vm);
    return promise;
  case has_input:
    held_back = call.result;
    if (!makes_plain_promises(vm, held_back)) {
      if (!vm.is_promise(held_back) || vm.get(held_back, names::then) != promise_then)
        return vm.refuse("a combinator over promises whose `then` is replaced");
      // A subclass sees the promise that `then` makes. This one's reaction does nothing, just before the real one.
      const value ignore = builtin(table_id::function_prototype);
      return call.try_invoke(has_derived, promise_then, held_back, ignore, ignore);
    }
    [[fallthrough]];
  default: vm.promise_store.add_input(as_int(combinator), vm.promise_id(held_back), vm);
  }
  return try_operation(has_item, operation::step_cursor, cursor);
}

inline constexpr member promise_statics[] = {
    method("resolve", promise_resolve, 1),
    method("reject", promise_reject, 1),
    method("all", promise_combinator, 1).with(combinator_kind::all),
    method("race", promise_combinator, 1).with(combinator_kind::race),
    method("allSettled", promise_combinator, 1).with(combinator_kind::all_settled).only(since_node(12)),
    method("any", promise_combinator, 1).with(combinator_kind::any).only(since_node(15)),
    method("withResolvers", promise_with_resolvers).only(since_node(22)),
    method("try", promise_try, 1).only(since_node(24)),
    constant("prototype", builtin(table_id::promise_prototype)),
    getter("[Symbol.species]", return_this)};
inline constexpr table promise_table{.id = table_id::promise,
                                     .name = "Promise",
                                     .members = promise_statics,
                                     .unmodelled = "allKeyed allSettledKeyed",
                                     .calls = callable::as_constructor,
                                     .function = construct_promise,
                                     .length = 1};

inline constexpr member promise_members[] = {
    method("then", promise_then_method, 2), method("catch", promise_catch, 1), method("finally", promise_finally, 1),
    link_to("constructor", table_id::promise), text_member("[Symbol.toStringTag]", "Promise")};
inline constexpr table promise_prototype_table{
    .id = table_id::promise_prototype, .name = "Promise.prototype", .members = promise_members};

} // namespace ctloop::detail::js
