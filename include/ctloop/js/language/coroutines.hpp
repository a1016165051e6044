// What drives coroutines: generators, async generators with their queue of requests, and a module's body.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>
#include <ctloop/js/runtime/records.hpp>

namespace ctloop::detail::js {

constexpr value as_value(resumption how) { return integer(static_cast<int>(how)); }

constexpr value resume_generator(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is(call.self(), object_kind::generator)) return vm.throw_type_error("this is not a generator");
  const value coroutine = vm.slot(call.self(), generator_slot::coroutine);
  const coroutine_state state = state_of_coroutine(vm, coroutine);
  if (call.stage == 1)
    return state == coroutine_state::delegating ? call.result
                                                : vm.iterator_result(call.result, state == coroutine_state::finished);
  const auto how = call.variant<resumption>();
  if (state == coroutine_state::running)
    return vm.throw_error(table_id::type_error, on_v8, "Generator is already running");
  if (state != coroutine_state::finished) return call.invoke(1, coroutine, as_value(how), call[0]);
  return how == resumption::throw_ ? vm.throw_value(call[0])
                                   : vm.iterator_result(how == resumption::next ? undefined : call[0], true);
}

/// An async generator's queue holds three slots for each request.
enum class request_slot : unsigned char { how, given, promise };

constexpr void answer_oldest_request(machine& vm, value generator, value outcome, bool threw, bool is_done) {
  const value requests = vm.slot(generator, generator_slot::requests);
  vm.shift_slot(requests);
  vm.shift_slot(requests);
  const value promise = vm.shift_slot(requests);
  if (threw)
    vm.reject_promise(promise, outcome);
  else
    vm.resolve_promise(promise, vm.iterator_result(outcome, is_done));
}

/// When the body reaches its end, Node 12 serves the oldest request a second time, as if it had just come.
constexpr bool may_repeat_request(machine& vm, value generator) {
  const value requests = vm.slot(generator, generator_slot::requests);
  const value how = vm.slot(requests, request_slot::how);
  const bool shows = how == as_value(resumption::throw_) ||
                     (how == as_value(resumption::return_) && vm.slot(requests, request_slot::given) != undefined);
  return shows && vm.runs_on(on_node_from(12) & ~on_node_from(14));
}

/// Serves an async generator's requests in order, until its body awaits or none is left. A request starts it with
/// no `this`; an await's job calls it with a `resumption`.
constexpr value drive_generator(native_call& call) {
  enum : int { start, body_stopped, next_request };
  machine& vm = call.vm;
  const value generator = call.captured(0);
  const value coroutine = vm.slot(generator, generator_slot::coroutine);
  const coroutine_state state = state_of_coroutine(vm, coroutine);
  const bool is_finished = state == coroutine_state::finished;

  if (call.stage == start && call.self() != undefined) {
    const bool was_return = vm.slot(generator, generator_slot::awaits_return) == true_value;
    const bool threw = call.self() == as_value(resumption::throw_);
    vm.slot(generator, generator_slot::awaits_return) = false_value;
    if (was_return && threw && state == coroutine_state::delegating)
      return vm.refuse("return() of a rejected promise into yield*");
    if (!is_finished)
      return call.try_invoke(body_stopped, coroutine,
                             was_return && !threw ? as_value(resumption::return_) : call.self(), call[0]);
    answer_oldest_request(vm, generator, call[0], threw, true);
  } else if (call.stage == body_stopped) {
    if (state == coroutine_state::awaiting) return undefined;
    if (is_finished && !call.threw && call.result == undefined && may_repeat_request(vm, generator))
      return vm.refuse("an async generator that outlives throw() or return() on this version of Node");
    answer_oldest_request(vm, generator, call.result, call.threw, is_finished);
  }

  const value requests = vm.slot(generator, generator_slot::requests);
  vm.slot(generator, generator_slot::is_busy) = boolean(vm.slot_count(requests) > 0);
  if (vm.slot_count(requests) == 0) return undefined;
  const value how = vm.slot(requests, request_slot::how);
  const value given = vm.slot(requests, request_slot::given);
  // Old engines have faults of their own here.
  if (state == coroutine_state::delegating && how != as_value(resumption::next) &&
      !vm.runs_on(since_node(how == as_value(resumption::throw_) ? 14 : 12)))
    return vm.refuse("return() or throw() into an async yield* on this version of Node");
  if (how == as_value(resumption::return_)) {
    vm.slot(generator, generator_slot::awaits_return) = true_value;
    vm.await(given, call.callee());
    return undefined;
  }
  if (!is_finished) return call.try_invoke(body_stopped, coroutine, how, given);
  const bool throws = how == as_value(resumption::throw_);
  answer_oldest_request(vm, generator, throws ? given : undefined, throws, true);
  return call.go_to(next_request);
}

constexpr value request_from_generator(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 1) return call.local(0);
  const value generator = call.self();
  const value promise = call.local(0) = vm.new_promise();
  if (!vm.is(generator, object_kind::async_generator)) {
    vm.reject_promise(promise, vm.engine_error(table_id::type_error, nowhere, "this is not an async generator"));
    return promise;
  }
  const value requests = vm.slot(generator, generator_slot::requests);
  vm.push_slot(requests, as_value(call.variant<resumption>()));
  vm.push_slot(requests, call[0]);
  vm.push_slot(requests, promise);
  if (vm.slot(generator, generator_slot::is_busy) == true_value) return promise;
  return call.invoke(1, vm.slot(vm.slot(generator, generator_slot::coroutine), coroutine_slot::continuation),
                     undefined);
}

/// `for await` and `yield*` over a synchronous iterator: each item goes through one promise and one `then`.
constexpr value resume_sync_iterator(native_call& call) {
  machine& vm = call.vm;
  const value cursor = vm.slot(call.self(), 0);
  const auto how = call.variant<resumption>();
  if (call.stage == 0) {
    vm.slot(cursor, cursor_slot::is_done) = false_value;
    return call.try_invoke(1, builtin(table_id::operations, operation::call_cursor), undefined, cursor, as_value(how),
                           call.count > 0 ? call[0] : hole);
  }
  if (call.result == hole && how == resumption::throw_)
    return vm.refuse("throwing into an async yield* over an iterator that has no throw method");
  const value promise = vm.new_promise();
  if (call.result == hole) return vm.resolve_promise(promise, vm.iterator_result(call[0], true)), promise;
  if (call.threw) return vm.reject_promise(promise, call.result), promise;
  if (!is_object(call.result))
    return vm.reject_promise(promise,
                             vm.engine_error(table_id::type_error, nowhere, "the iterator's result is not an object")),
           promise;

  const bool is_done = vm.to_boolean(vm.get(call.result, names::done));
  const value item = vm.get(call.result, names::value_);
  const bool wraps = vm.loop.model->language.await_wraps_promises;
  const int awaited = wraps ? vm.promise_store.create() : vm.promise_for(item);
  if (wraps) vm.promise_store.complete(awaited, {item}, false, vm);
  const bool closes = !is_done && how != resumption::return_ && vm.loop.model->language.rejection_closes_sync_iterator;
  const value unwrap =
      vm.new_native_closure(builtin(table_id::coroutine_steps, coroutine_step::unwrap_item), boolean(is_done));
  const value close =
      closes ? vm.new_native_closure(builtin(table_id::coroutine_steps, coroutine_step::close_after_rejection), cursor)
             : undefined;
  vm.promise_store.then(awaited, {true, closes, {unwrap}, {close}}, vm.promise_id(promise), vm);
  return promise;
}

constexpr value unwrap_item(native_call& call) {
  return call.vm.iterator_result(call[0], call.captured(0) == true_value);
}

constexpr value close_after_rejection(native_call& call) {
  if (call.stage == 1) return call.vm.throw_value(call[0]);
  const value cursor = call.captured(0);
  call.vm.slot(cursor, cursor_slot::is_done) = false_value;
  return call.operate(1, operation::close_cursor, cursor, integer(completion::throwing));
}

/// The first task. Its argument is the script as a function.
constexpr value run_entry(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0) return call.invoke(1, builtin(table_id::host_hooks, host_hook::start), undefined);
  if (call.stage == 1) return call.invoke(2, call[0], vm.script.is_module ? undefined : call.result);
  if (vm.script.is_module)
    vm.promise_store.await(vm.classify({call.result}),
                           {builtin(table_id::coroutine_steps, coroutine_step::settle_module)}, false, vm);
  return undefined;
}

constexpr value settle_module(native_call& call) {
  const bool is_rejected = call.self() == as_value(resumption::throw_);
  call.vm.loop.module_settled(is_rejected, is_rejected ? call.vm.to_handle(call[0]) : none);
  return undefined;
}

/// In the order of `coroutine_step`.
inline constexpr member coroutine_step_rows[] = {method("", drive_generator), method("", unwrap_item),
                                                 method("", close_after_rejection), method("", run_entry),
                                                 method("", settle_module)};
inline constexpr table coroutine_steps_table{.id = table_id::coroutine_steps, .members = coroutine_step_rows};

inline constexpr member generator_members[] = {method("next", resume_generator, 1).with(resumption::next),
                                               method("throw", resume_generator, 1).with(resumption::throw_),
                                               method("return", resume_generator, 1).with(resumption::return_),
                                               text_member("[Symbol.toStringTag]", "Generator"),
                                               link_to("constructor", table_id::generator_function_prototype)};
inline constexpr table generator_prototype_table{.id = table_id::generator_prototype,
                                                 .name = "Generator.prototype",
                                                 .members = generator_members,
                                                 .prototype = table_id::iterator_prototype};

inline constexpr member async_generator_members[] = {
    method("next", request_from_generator, 1).with(resumption::next),
    method("throw", request_from_generator, 1).with(resumption::throw_),
    method("return", request_from_generator, 1).with(resumption::return_),
    text_member("[Symbol.toStringTag]", "AsyncGenerator"),
    link_to("constructor", table_id::async_generator_function_prototype)};
inline constexpr table async_generator_prototype_table{.id = table_id::async_generator_prototype,
                                                       .name = "AsyncGenerator.prototype",
                                                       .members = async_generator_members,
                                                       .prototype = table_id::async_iterator_prototype};

inline constexpr member async_from_sync_members[] = {method("next", resume_sync_iterator).with(resumption::next),
                                                     method("throw", resume_sync_iterator).with(resumption::throw_),
                                                     method("return", resume_sync_iterator).with(resumption::return_)};
inline constexpr table async_from_sync_iterator_prototype_table{.id = table_id::async_from_sync_iterator_prototype,
                                                                .members = async_from_sync_members};

} // namespace ctloop::detail::js
