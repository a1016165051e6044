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
  bool is_last = false;
  word words[capacity]{};
};

/// They are counted, since under UBSan g++ cannot compare a constant's address with null.
struct earlier_slices {
  const slice* last = nullptr;
  int count = 0;
};

constexpr slice keep(saver& saved, const slice* previous, bool is_last) {
  slice result{previous, is_last};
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

/// Takes a new job, and first brings it to where the earlier slices left off.
constexpr slice run_slice(resumable auto& job, earlier_slices earlier) {
  buffer<const word*> words_of_slice;
  if (earlier.count > 0) {
    words_of_slice.resize(earlier.count);
    const slice* each = earlier.last;
    for (int index = earlier.count; index-- > 0; each = each->previous) words_of_slice[index] = each->words;
    loader io{earlier.last->words, words_of_slice.items};
    job.archive(io);
  }
  fuel left = fuel_per_slice;
  if (job.advance(left)) return keep(job.result());
  saver saved;
  saved.slice = earlier.count;
  job.archive(saved);
  return keep(saved, earlier.last, false);
}

/// A task has its slices as a variable template, `slice_at<Index>`, and makes each from these.
template <class Task, int Index>
inline constexpr earlier_slices slices_before{&Task::template slice_at<Index - 1>, Index};
template <class Task> inline constexpr earlier_slices slices_before<Task, 0>{};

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
