// Runs a job to its end in as many constant evaluations as it takes. Compilers limit each evaluation, not their number.
#pragma once
#include <ctloop/explore/outcome.hpp>

namespace ctloop::detail {

/// Well under Clang's 1,048,576 statements, to leave room for loading and saving.
inline constexpr fuel fuel_per_slice = 350'000;

/// What one evaluation leaves behind: the job's state or, at the end, its outcome. The array must have its size before
/// the evaluation begins, but a compiler only pays for the part that is written.
struct slice {
  static constexpr int capacity = 250'000;

  const slice* previous = nullptr;
  int index = 0;
  bool is_last = false;
  word words[capacity]{};
};

constexpr slice keep(saver& saved, const slice* previous, bool is_last) {
  slice result{previous, saved.slice, is_last};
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

constexpr slice keep(outcome found) {
  saver saved;
  found.archive(saved);
  return keep(saved, nullptr, true);
}

constexpr outcome outcome_in(const word* words) {
  outcome found;
  loader io{words};
  found.archive(io);
  return found;
}

/// Takes a new job, and brings it to where `previous` left off.
constexpr slice run_slice(resumable auto& job, const slice* previous) {
  saver saved;
  saved.slice = previous == nullptr ? 0 : previous->index + 1;
  buffer<const word*> earlier;
  if (previous != nullptr) {
    earlier.resize(saved.slice);
    for (const slice* each = previous; each != nullptr; each = each->previous) earlier[each->index] = each->words;
    loader io{previous->words, earlier.items};
    job.archive(io);
  }
  fuel left = fuel_per_slice;
  if (job.advance(left)) return keep(job.result());
  job.archive(saved);
  return keep(saved, previous, false);
}

/// A task has its slices as a variable template, `slice_at<Index>`, and makes each from this.
template <class Task, int Index> inline constexpr const slice* slice_before = &Task::template slice_at<Index - 1>;
template <class Task> inline constexpr const slice* slice_before<Task, 0> = nullptr;

/// Templates hand on an outcome only as these words. g++ tries out any call with constant arguments as it instantiates
/// the caller, so each function on the way would otherwise load the whole outcome once more.
template <class Task, int Index = 0> constexpr const word* result_of_task() {
  if constexpr (!Task::template slice_at<Index>.is_last) {
    return result_of_task<Task, Index + 1>();
  } else {
    return Task::template slice_at<Index>.words;
  }
}

} // namespace ctloop::detail
