// Animation frames, idle callbacks and the scheduler.
#pragma once
#include <ctloop/js/hosts/browser/timers.hpp>
#include <ctloop/js/hosts/real_names/browser_members.hpp>

namespace ctloop::detail::js {

constexpr value request_frame(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_window(call) || !is_callback(vm, call[0])) return undefined;
  return integer(
      page_of(vm).request_frame(step_callback(vm, host_step::run_frame_callback, call[0], undefined, call[0])) + 1);
}

/// `host_step::run_frame_callback`: (function). The callbacks of one frame share its time.
constexpr value run_frame_callback(native_call& call) {
  enum : int { frame_number, frame_time };
  machine& vm = call.vm;
  // A reading makes the search slower, so there is none for a function that cannot see it.
  if (vm.is(call[0], object_kind::closure) && vm.code_of(call[0]).parameter_count == 0 &&
      (vm.code_of(call[0]).traits & keeps_arguments) == 0)
    return call.invoke(native_call::finish, call[0], undefined);
  if (state_slot(vm, table_id::performance, frame_number) != integer(vm.current_task.argument)) {
    const value now = read_script_clock(vm, clock_source::frame);
    state_slot(vm, table_id::performance, frame_time) = now;
    state_slot(vm, table_id::performance, frame_number) = integer(vm.current_task.argument);
  }
  return call.invoke(native_call::finish, call[0], undefined, state_slot(vm, table_id::performance, frame_time));
}

constexpr value request_idle(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_window(call) || !is_callback(vm, call[0])) return undefined;
  const int timeout = to_int32(vm.to_number(option(vm, call[1], "timeout")));
  if (timeout < 0 || !(is_nullish(call[1]) || is_object(call[1])))
    return vm.refuse("these options of an idle callback");
  if (timeout > 0) timer_numbers{vm}.skip_one();
  const callback work = step_callback(vm, host_step::run_idle_callback, call[0], undefined, call[0]);
  return integer(page_of(vm).request_idle(work, timeout) + 1);
}

/// `host_step::run_idle_callback`: (function)
constexpr value run_idle_callback(native_call& call) {
  machine& vm = call.vm;
  const value deadline = new_host_object(vm, brand::record, table_id::idle_deadline);
  define_read_only(vm, deadline, "didTimeout", boolean(vm.current_task.argument == 1));
  return call.invoke(native_call::finish, call[0], undefined, deadline);
}

constexpr value time_remaining(native_call& call) {
  return has_flag(call.vm, call.self(), "didTimeout") ? integer(0) : call.vm.refuse("IdleDeadline.timeRemaining");
}

/// cancelAnimationFrame and cancelIdleCallback; the variant is the queue.
constexpr value cancel_request(native_call& call) {
  if (!is_called_on_window(call)) return undefined;
  if (call.count == 0) return throw_bad_argument(call.vm, "there is nothing to cancel");
  if (call.converts(hint::number, 0, 0)) return call.pending;
  const int number = to_int32(call.vm.to_number(call[0]));
  if (number > 0 && call.variant<queue>() == queue::frames) page_of(call.vm).cancel_frame(number - 1);
  if (number > 0 && call.variant<queue>() == queue::idle) page_of(call.vm).cancel_idle(number - 1);
  return undefined;
}

inline constexpr member idle_deadline_members[] = {method("timeRemaining", time_remaining)};
inline constexpr table idle_deadline_table{.id = table_id::idle_deadline,
                                           .name = "IdleDeadline",
                                           .members = idle_deadline_members,
                                           .is_real = is_among<real::idle_deadline>};

constexpr value post_task(native_call& call) {
  machine& vm = call.vm;
  if (call.self() != builtin(table_id::scheduler)) return vm.refuse("calling postTask on another object");
  const value priority = option(vm, call[1], "priority");
  const value delay = option(vm, call[1], "delay");
  if (option(vm, call[1], "signal") != undefined || (delay != undefined && delay != integer(0)))
    return vm.refuse("the signal and delay options of scheduler.postTask");
  if (!vm.is_callable(call[0]) || !(is_nullish(call[1]) || is_object(call[1])) ||
      (priority != undefined && !is_one_of(vm, priority, "user-blocking user-visible background")))
    return vm.refuse("these arguments of scheduler.postTask");
  const value promise = vm.new_promise();
  page_of(vm).post_task(step_callback(vm, host_step::run_posted_task, call[0], undefined, call[0], promise),
                        is_one_of(vm, priority, "user-blocking") ? task_priority::user_blocking
                        : is_one_of(vm, priority, "background")  ? task_priority::background
                                                                 : task_priority::user_visible);
  return promise;
}

/// `host_step::run_posted_task`: (function, promise)
constexpr value run_posted_task(native_call& call) {
  if (call.stage == 0) return call.try_invoke(1, call[0], undefined);
  page_of(call.vm).settle_posted_task(step_callback(call.vm, host_step::settle_promise, undefined, undefined, call[1],
                                                    call.result, boolean(call.threw)));
  return undefined;
}

constexpr value yield_to_scheduler(native_call& call) {
  const value promise = call.vm.new_promise();
  page_of(call.vm).post_continuation(resolving_callback(call.vm, promise, undefined));
  return promise;
}

inline constexpr member scheduler_members[] = {method("postTask", post_task, 1), method("yield", yield_to_scheduler)};
inline constexpr table scheduler_table{
    .id = table_id::scheduler, .name = "scheduler", .members = scheduler_members, .is_real = is_among<real::scheduler>};

} // namespace ctloop::detail::js
