// Runs a job to its end in as many constant evaluations as it takes. Compilers limit each evaluation, not their number.
#pragma once
#include <ctloop/explore/outcome.hpp>

namespace ctloop::detail {

/// Well under Clang's 1,048,576 statements, to leave room for loading and saving.
inline constexpr fuel fuel_per_slice = 350'000;
/// For a first try in one evaluation, which may fail.
inline constexpr fuel fuel_without_saving = 1'000'000;

/// What one evaluation leaves behind: the job's state or, at the end, its outcome. The array must have its size before
/// the evaluation begins, but a compiler only pays for the part that is written.
struct slice {
  static constexpr int capacity = 250'000;

  const slice* previous = nullptr;
  int index = 0;
  bool is_last = false;
  word words[capacity]{};
};

/// `Task::with_job(is_first, work)` makes the job, begins it if `is_first`, and calls `work(job)`.
template <class Task> constexpr slice run_slice(const slice* previous, int index) {
  slice result{previous, index};
  saver saved;
  saved.slice = index;
  Task::with_job(index == 0, [&](resumable auto& job) {
    buffer<const word*> earlier;
    if (index > 0) {
      earlier.resize(index);
      for (const slice* each = previous; index-- > 0; each = each->previous) earlier[index] = each->words;
      loader io{previous->words, earlier.items};
      job.archive(io);
    }
    fuel left = fuel_per_slice;
    result.is_last = job.advance(left);
    if (result.is_last) {
      job.result().archive(saved);
    } else {
      job.archive(saved);
    }
  });
  if (saved.words.size > slice::capacity) {
    outcome too_large;
    too_large.refused.raise(refusal_cause::too_large, "the state that a compiler can carry");
    saved.words.clear();
    too_large.archive(saved);
    result.is_last = true;
  }
  const word* const source = saved.words.items;
  for (int i = 0, count = saved.words.size; i < count; ++i) result.words[i] = source[i];
  return result;
}

template <class Task, int Index> inline constexpr slice slice_of = run_slice<Task>(&slice_of<Task, Index - 1>, Index);
template <class Task> inline constexpr slice slice_of<Task, 0> = run_slice<Task>(nullptr, 0);

template <class Task, int Index = 0> constexpr const slice& last_slice() {
  if constexpr (!slice_of<Task, Index>.is_last) {
    return last_slice<Task, Index + 1>();
  } else {
    return slice_of<Task, Index>;
  }
}

template <class Task> constexpr outcome outcome_of_task() {
  outcome found;
  loader io{last_slice<Task>().words};
  found.archive(io);
  return found;
}

} // namespace ctloop::detail
