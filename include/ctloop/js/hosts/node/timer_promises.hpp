// `timers/promises`.
#pragma once
#include <ctloop/js/hosts/events/event_target.hpp>
#include <ctloop/js/hosts/node/timers.hpp>

namespace ctloop::detail::js {

struct promised_options {
  value signal = undefined;
  bool is_referenced = true;
};

/// Versions treat bad arguments differently, so those are refused.
constexpr promised_options promised_options_of(machine& vm, value options) {
  const value signal = option(vm, options, "signal");
  const value ref = option(vm, options, "ref");
  if ((options == undefined || (vm.is(options, object_kind::plain) && vm.runs_on(on_node_from(15)))) &&
      (signal == undefined || brand_of(vm, signal) == brand::abort_signal) &&
      (ref == undefined || kind_of(ref) == kind::boolean))
    return {signal, ref != false_value};
  vm.refuse("these options of a promised timer");
  return {};
}

constexpr double promised_delay(machine& vm, value given) {
  if (given != undefined && !is_number(given) && !is_clock(given))
    vm.refuse("a promised timer whose delay is not a number");
  const value delay = vm.failed() ? nan_value : clock_arithmetic{vm}.delay(given);
  return delay == nan_value ? 0 : as_double(delay);
}

constexpr value new_abort_error(machine& vm, value signal) {
  const value error = vm.new_error(table_id::error, vm.string("The operation was aborted"));
  if (vm.runs_on(on_node_from(16))) vm.define(error, "cause", vm.slot(signal, signal_slot::reason), hidden);
  vm.define(error, "code", vm.string("ABORT_ERR"));
  vm.define(error, names::name, vm.string("AbortError"));
  vm.define(error, names::constructor, vm.unmodelled("AbortError"), hidden);
  return error;
}

/// `host_step::cancel_promised`: a signal's listener. It closes over the promise, the id, and whether it is a timer's.
constexpr value cancel_promised(native_call& call) {
  machine& vm = call.vm;
  const value promise = call.captured(0);
  if (vm.state_of_promise(promise) != promise_state::pending) return undefined;
  if (call.captured(2) == true_value) {
    vm.loop.clear_timer(as_int(call.captured(1)));
  } else {
    node_of(vm).clear_immediate(as_int(call.captured(1)));
  }
  vm.reject_promise(promise, new_abort_error(vm, call.self()));
  return undefined;
}

/// `delay` is `hole` for an immediate.
constexpr value promise_after(machine& vm, value delay, value result, value given_options) {
  const promised_options options = promised_options_of(vm, given_options);
  if (options.signal != undefined && is_object(result))
    vm.refuse("a promised timer with a signal and an object as its value");
  value promise = vm.new_promise();
  if (options.signal != undefined && is_aborted(vm, options.signal))
    return vm.reject_promise(promise, new_abort_error(vm, options.signal)), promise;
  const callback work = resolving_callback(vm, promise, result);
  const int id =
      delay == hole ? node_of(vm).set_immediate(work) : vm.loop.set_timer(work, promised_delay(vm, delay), false);
  if (!options.is_referenced && delay == hole) node_of(vm).reference_immediate(id, false);
  if (!options.is_referenced && delay != hole) node_of(vm).reference_timer(id, false);
  if (options.signal == undefined) return promise;

  const value name = vm.string("abort");
  if (const listener_list list{vm, options.signal, name}; may_listen(list, name))
    list.add(step_closure(vm, host_step::cancel_promised, promise, integer(id), boolean(delay != hole)),
             listener_style::dom);
  // Node removes that listener in a `finally`, which later versions wrap in two more promises.
  for (int jobs = vm.runs_on(on_node_from(16)) ? 5 : 3; jobs > 0; --jobs) {
    const value next = vm.new_promise();
    vm.promise_store.then(vm.promise_id(promise), {false, false, {}, {}}, vm.promise_id(next), vm);
    promise = next;
  }
  return promise;
}

constexpr value promise_timeout(native_call& call) { return promise_after(call.vm, call[0], call[1], call[2]); }
constexpr value promise_immediate(native_call& call) { return promise_after(call.vm, hole, call[0], call[1]); }
constexpr value scheduler_wait(native_call& call) { return promise_after(call.vm, call[0], undefined, call[1]); }
constexpr value scheduler_yield(native_call& call) { return promise_after(call.vm, hole, undefined, undefined); }

/// Node's `setInterval` is an async generator, which starts its timer at the first `next`, and yields once a tick.
enum class interval_slot : unsigned char {
  delay = 1,
  result,
  timer,   ///< Undefined before the first `next`, and null after `return`.
  ticks,   ///< That have yet to be yielded.
  wake_up, ///< The promise that it awaits while there are none.
  request, ///< The promise of the `next` or `return` under way.
};
enum class interval_stage : unsigned char { ticked, woke_up, yields, returns };

constexpr value interval_step(machine& vm, value iterator, interval_stage stage) {
  return step_closure(vm, host_step::advance_interval, iterator, integer(static_cast<int>(stage)));
}

/// `host_step::advance_interval`. It closes over the iterator and the stage.
constexpr value advance_interval(native_call& call) {
  using enum interval_slot;
  machine& vm = call.vm;
  const value iterator = call.captured(0);
  const auto stage = static_cast<interval_stage>(as_int(call.captured(1)));
  if (stage == interval_stage::woke_up) {
    const value yielded = vm.slot(iterator, result);
    vm.await(yielded, interval_step(vm, iterator, interval_stage::yields));
    return undefined;
  }
  vm.slot(iterator, ticks) = add(vm.slot(iterator, ticks), integer(stage == interval_stage::ticked ? 1 : -1));
  if (stage == interval_stage::returns) {
    if (is_int(vm.slot(iterator, timer))) vm.loop.clear_timer(as_int(vm.slot(iterator, timer)));
    vm.slot(iterator, timer) = null;
  }
  const interval_slot settled = stage == interval_stage::ticked ? wake_up : request;
  const value promise = vm.slot(iterator, settled);
  vm.slot(iterator, settled) = undefined;
  if (promise != undefined)
    vm.resolve_promise(promise,
                       settled == wake_up ? undefined : vm.iterator_result(call[0], stage == interval_stage::returns));
  return undefined;
}

/// `next`; or `return`, if the variant says so.
constexpr value use_interval_iterator(native_call& call) {
  using enum interval_slot;
  machine& vm = call.vm;
  if (!is_called_on(call, brand::interval_iterator)) return undefined;
  const value iterator = call.self();
  if (vm.slot(iterator, request) != undefined || is_object(call[0]))
    return vm.refuse("using a promised interval while a request waits, or with an object");
  const value promise = vm.new_promise();
  if (!call.variant<bool>() && vm.slot(iterator, timer) == null)
    return vm.resolve_promise(promise, vm.iterator_result(undefined, true)), promise;
  vm.slot(iterator, request) = promise;
  if (call.variant<bool>()) return vm.await(call[0], interval_step(vm, iterator, interval_stage::returns)), promise;
  if (vm.slot(iterator, timer) == undefined) {
    const callback work = vm.callback_for(interval_step(vm, iterator, interval_stage::ticked));
    const int id = vm.loop.set_timer(work, as_double(vm.slot(iterator, delay)), true);
    vm.slot(iterator, timer) = integer(id);
  }
  const bool must_wait = vm.slot(iterator, ticks) == integer(0);
  const value awaited = must_wait ? vm.new_promise() : vm.slot(iterator, result);
  if (must_wait) vm.slot(iterator, wake_up) = awaited;
  vm.await(awaited, interval_step(vm, iterator, must_wait ? interval_stage::woke_up : interval_stage::yields));
  return promise;
}

/// (delay, value)
constexpr value promise_interval(native_call& call) {
  machine& vm = call.vm;
  if (is_object(call[1]) || call[2] != undefined)
    return vm.refuse("a promised interval with options, or an object as its value");
  return new_host_object(vm, brand::interval_iterator, table_id::interval_iterator, number(promised_delay(vm, call[0])),
                         call[1], undefined, integer(0), undefined, undefined);
}

inline constexpr member interval_iterator_members[] = {method("next", use_interval_iterator, 1).with(false),
                                                       method("return", use_interval_iterator, 1).with(true)};
inline constexpr table interval_iterator_table{.id = table_id::interval_iterator,
                                               .name = "setInterval()",
                                               .members = interval_iterator_members,
                                               .unmodelled = "throw constructor",
                                               .prototype = table_id::async_iterator_prototype};

inline constexpr member timers_scheduler_members[] = {method("wait", scheduler_wait, 2),
                                                      method("yield", scheduler_yield)};
inline constexpr table timers_scheduler_table{.id = table_id::timers_scheduler,
                                              .name = "scheduler",
                                              .members = timers_scheduler_members,
                                              .unmodelled = "constructor"};

inline constexpr member timers_promises_members[] = {
    method("setTimeout", promise_timeout, 2), method("setImmediate", promise_immediate, 1),
    method("setInterval", promise_interval, 2),
    link_to("scheduler", table_id::timers_scheduler).only(on_node_from(16))};
inline constexpr table timers_promises_table{.id = table_id::timers_promises,
                                             .name = "timers/promises",
                                             .members = timers_promises_members,
                                             .is_real = is_among<real::timers_promises>};

} // namespace ctloop::detail::js
