// The interpreter as the loop's guest: it is given one task at a time, and runs it for as long as its fuel lasts.
#pragma once
#include <ctloop/explore/guest.hpp>
#include <ctloop/js/interpreter/dispatch.hpp>

namespace ctloop::detail::js {

class interpreter : public dispatch {
public:
  /// The first value that a callback threw, and where it left the callback. They are no part of the saved state.
  value first_uncaught = hole;
  int uncaught_offset = 0;

  constexpr interpreter(const program& compiled, const catalogue& tables, host& driver)
      : dispatch(compiled, tables, driver) {}

  constexpr void start() {
    if (script.refused) return void(loop.refused = script.refused);
    if (script.is_module && !loop.model->apis.has(api::modules))
      return loop.refused.raise(refusal_cause::needs_newer_version, "ES modules", 1, 1);
    loop.module_awaits = script.first_uses[static_cast<int>(feature::top_level_await)] != none;
    int first = none;
    for (int used = 0; used < script.first_uses.size; ++used)
      if (script.first_uses[used] != none && (engines & ~feature_rows[used].engines) != 0 &&
          (first == none || script.first_uses[used] < script.first_uses[first]))
        first = used;
    if (first == none)
      return loop.start({callback_code::first_function, none},
                        script.is_module ? entry_kind::module : entry_kind::script);
    const int offset = script.first_uses[first];
    loop.refused.raise(static_cast<feature>(first) < feature::top_level_return ? refusal_cause::needs_newer_version
                                                                               : refusal_cause::invalid_source,
                       feature_rows[first].name, script.line_of(offset), script.column_of(offset));
  }

  constexpr void begin(task next) {
    current_task = next;
    if (stack.capacity < headroom) stack.reserve(2 * headroom);
    if (next.work.code == callback_code::promise_job) return begin_job(next.work.data);
    if (next.work.data == none) {
      push(new_object(object_kind::closure, builtin(table_id::function_prototype), integer(0), undefined));
      return begin_builtin(builtin(table_id::coroutine_steps, coroutine_step::run_entry), 1);
    }
    const value call = record_of(next.work);
    stack.append(&slot(call, 0), slot_count(call));
    begin_call(slot_count(call) - 2);
  }

  constexpr bool run(fuel& left) {
    while (left > 0) {
      if (stack.size + headroom > stack.capacity) stack.reserve(stack.size + headroom);
      if (failing != failure::no || loop.refused.cause != refusal_cause::none) {
        if (loop.refused.cause != refusal_cause::none) return locate_refusal(), true;
        unwind();
        left -= fuel_per_other_instruction;
      }
      if (frames.size == 0) {
        left -= fuel_per_task;
        if (end_task()) return locate_refusal(), true;
      } else if (frames.items[frames.size - 1].is_native) {
        run_native();
        left -= fuel_per_native_stage;
      } else {
        const int simple = run_burst();
        left -= simple * fuel_per_simple_instruction + fuel_per_other_instruction;
        if ((work_done += simple + 8) >= work_per_operation) count_operation();
      }
      if (++steps >= steps_between_checks) charge_steps(left);
    }
    return false;
  }

  /// Gives a refusal the place where the script is, or last was.
  constexpr void locate_refusal() {
    if (loop.refused.cause == refusal_cause::none || loop.refused.line != 0) return;
    const int offset = current_offset() == none ? last_offset : current_offset();
    loop.refused.line = script.line_of(offset);
    loop.refused.column = script.column_of(offset);
  }

  [[nodiscard]] constexpr text_view line(int index) const { return lines[index]; }
  constexpr void forget_lines() { lines.clear(); }

  constexpr fuel describe(const buffer<waiting_callback>& waiting, fingerprint& hash) {
    reachable state{*this};
    for (const waiting_callback& each : waiting) {
      const task& next = each.waiting;
      state.add(next.work);
      // The first entry is about to run. A listener that merely waits has its event's type there instead.
      const bool carries_value =
          next.source == queue::messages || (next.source == queue::listeners && &each == waiting.items);
      if (carries_value && next.argument >= 0 && next.argument < cells.size) state.add(from_handle(next.argument));
    }
    state.finish();
    hash.add(static_cast<word>(state.hash.value));
    hash.add(static_cast<word>(state.clock_values.value));
    return 40 * state.visited + 3 * (objects.size + cells.size);
  }

  constexpr void archive(archiver auto& io) {
    machine::archive(io);
    io(awaits_result, work_done, operations_done, passes_to_watch, noted_line, last_pass.value,
       last_pass_clock_values.value);
  }

private:
  static constexpr fuel fuel_per_task = 300;
  static constexpr fuel fuel_per_step = 12;
  static constexpr int work_per_operation = 2'000; // In simple instructions.
  static constexpr int steps_between_checks = 64;

  /// Compiled, these are cheaper than the rest, and scripts count to millions to pass the time.
  fuel fuel_per_native_stage = std::is_constant_evaluated() ? 250 : 180;
  fuel fuel_per_other_instruction = std::is_constant_evaluated() ? 180 : 90;
  fuel fuel_per_simple_instruction = std::is_constant_evaluated() ? 20 : 3;
  int work_done = 0; ///< Since the last `count_operation` of this task.
  int operations_done = 0;
  bool awaits_result = false; ///< The task is a promise job that wants its handler's outcome.

  constexpr void begin_job(int id) {
    const job_call<held> job = promise_store.begin_job(id, *this);
    if (job.kind == job_call_kind::nothing) return;
    awaits_result = job.kind != job_call_kind::resume;
    push(job.function.content);
    if (job.kind == job_call_kind::then) {
      push(job.argument.content);
      push(resolving_function(*this, promise_step::resolve, job.resolvers));
      push(resolving_function(*this, promise_step::reject, job.resolvers));
      return begin_call(2);
    }
    push(awaits_result ? undefined : integer(static_cast<int>(job.rejected ? resumption::throw_ : resumption::next)));
    if (job.kind != job_call_kind::finally) push(job.argument.content);
    begin_call(job.kind == job_call_kind::finally ? 0 : 1);
  }

  /// Returns false if there is more to run after all.
  constexpr bool end_task() {
    const bool threw = failing == failure::threw;
    const value outcome = threw ? thrown : stack.size == 0 ? undefined : stack.items[stack.size - 1];
    if (awaits_result && !threw && outcome != undefined && promise_store.resolves_with_result(current_task.work.data)) {
      if (drops_result(current_task.work.data, outcome))
        awaits_result = false;
      else if (must_fetch_then(outcome))
        return begin_builtin(builtin(table_id::operations, operation::fetch_then), 1), false;
    }
    if (threw && !awaits_result && first_uncaught == hole) first_uncaught = thrown, uncaught_offset = last_offset;
    failing = failure::no;
    thrown = undefined;
    stack.size = 0;
    if (awaits_result)
      promise_store.end_job(current_task.work.data, {outcome}, threw, *this);
    else if (threw)
      loop.task_threw(to_handle(outcome));
    awaits_result = clock_was_read = false;
    work_done = operations_done = passes_to_watch = noted_line = 0;
    current_task = no_task;
    last_pass = last_pass_clock_values = {};
    return true;
  }

  /// Watching a loop costs as much as the heap is large, so it is done at ever longer gaps.
  constexpr void count_operation() {
    work_done = 0;
    if (operations_done > 0) loop.count_operation(); // The first is within what any callback may take.
    ++operations_done;
    if ((operations_done & (operations_done - 1)) != 0 || operations_done < (objects.size + cells.size) / 200) return;
    passes_to_watch = 2;
    last_pass = {};
  }

  constexpr void charge_steps(fuel& left) {
    constexpr long long most = 100'000'000;
    left -= static_cast<fuel>((steps < most ? steps : most) * fuel_per_step);
    steps = 0;
    constexpr long long bytes_per_promise = 160; // With its jobs.
    if (bytes_used() + 64LL * clocks.all.size + bytes_per_promise * promise_store.count() + 8LL * stack.size +
            lines.byte_count() >
        limits::heap_bytes)
      refuse_memory();
  }
};

} // namespace ctloop::detail::js
