// The few values that steps compute with, and the realm that promises see them through.
#pragma once
#include <ctloop/loop/host.hpp>
#include <ctloop/promise/promises.hpp>
#include <ctloop/steps/program.hpp>

namespace ctloop::detail {

enum class step_value_kind : unsigned char {
  undefined,
  text,        // That of the step `id`,
  second_text, // or its second.
  number,
  handle, // Of a timer, a request, a listener, a port, a target or a pair of resolving functions.
  promise,
  thenable,
  array,
  fulfilled_record, // Of allSettled; `id` is the cell that holds its value.
  rejected_record,
  type_error,
  aggregate_error,
  unhandled_rejection_error, // What Node throws for a reason that is no Error.
  function,
  continuation,
  module_end,
};

static_assert(static_cast<int>(step_value_kind::module_end) < 16, "`packed` has four bits for the kind");

struct step_value {
  step_value_kind kind;
  int id;

  /// As the one number that a host carries.
  [[nodiscard]] constexpr int packed() const { return id * 16 + static_cast<int>(kind); }
  static constexpr step_value unpack(int bits) {
    return bits == none ? step_value{} : step_value{static_cast<step_value_kind>(bits % 16), bits / 16};
  }

  constexpr void archive(archiver auto& io) { io(kind, id); }
};

/// A promise job is a callback with this code, which is otherwise the entry's, and the job as its data.
inline constexpr int promise_job_code = 0;

class step_realm {
public:
  constexpr step_realm(const step_program& program, host& loop) : program_(&program), loop_(&loop) {}

  static constexpr resolution<step_value> classify(step_value value) {
    if (value.kind == step_value_kind::promise) return {resolution_kind::promise, value, value.id, {}};
    if (value.kind == step_value_kind::thenable)
      return {resolution_kind::thenable, value, none, {step_value_kind::function, value.id}};
    return {resolution_kind::plain, value, none, {}};
  }

  static constexpr step_value value_of_promise(int promise) { return {step_value_kind::promise, promise}; }
  static constexpr step_value make_cycle_error() { return {step_value_kind::type_error, 0}; }
  static constexpr step_value make_aggregate_error(const buffer<step_value>& /*errors*/) {
    return {step_value_kind::aggregate_error, 0};
  }

  constexpr step_value make_array(const buffer<step_value>& elements) {
    const int id = cells_.push({step_value_kind::number, elements.size});
    cells_.append(elements.items, elements.size);
    return {step_value_kind::array, id};
  }

  constexpr step_value make_settled_record(bool rejected, step_value result) {
    return {rejected ? step_value_kind::rejected_record : step_value_kind::fulfilled_record, cells_.push(result)};
  }

  [[nodiscard]] constexpr int context() const { return loop_->context; }
  constexpr int context_if_settled() { return loop_->context_if_settled(); }
  constexpr void enqueue_job(int job, int context) { loop_->queue_microtask({promise_job_code, job}, context); }
  constexpr int track_rejection(int promise, step_value reason) {
    return loop_->track_rejection(promise, reason.packed());
  }
  constexpr void track_handled(int ticket) { loop_->track_handled(ticket); }

  /// As `String(value)`, except that an error shows only its name and a settled record shows `status:value`.
  constexpr void show(step_value value, buffer<char>& out) const {
    switch (value.kind) {
    case step_value_kind::text: return append(out, program_->text_of(value.id));
    case step_value_kind::second_text: return append(out, program_->steps[value.id].node->second);
    case step_value_kind::number: return append_number(out, value.id);
    case step_value_kind::promise: return append(out, "[object Promise]");
    case step_value_kind::thenable: return append(out, "[object Object]");
    case step_value_kind::type_error: return append(out, "TypeError");
    case step_value_kind::aggregate_error: return append(out, "AggregateError");
    case step_value_kind::unhandled_rejection_error: return append(out, "UnhandledPromiseRejection");
    case step_value_kind::fulfilled_record:
    case step_value_kind::rejected_record:
      append(out, value.kind == step_value_kind::fulfilled_record ? "fulfilled:" : "rejected:");
      return show(cells_[value.id], out);
    case step_value_kind::array:
      for (int i = 1; i <= cells_[value.id].id; ++i) {
        if (i > 1) out.push(',');
        show(cells_[value.id + i], out);
      }
      return;
    default: return append(out, "undefined");
    }
  }

  constexpr void archive(archiver auto& io) { io.each(cells_); }

private:
  const step_program* program_;
  host* loop_;
  buffer<step_value> cells_; // An array is its length, then its elements.
};

} // namespace ctloop::detail
