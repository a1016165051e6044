// The interpreter's own stack. It is data, so a run can pause anywhere, and an await can lift part of it off.
#pragma once
#include <ctloop/steps/realm.hpp>

namespace ctloop::detail {

/// Why a frame is running, which says where its result goes.
enum class frame_role : unsigned char {
  block,     // Part of the function below it. All the others are functions.
  call,      // To the frame below.
  task,      // To the host, if it is a throw.
  bare_then, // To a promise that is made only if it could matter.
  job,       // To the promise job `link`.
  settles,   // To the promise `link`: an async function, a module or a scheduler task.
  executor,  // To the promise `link`, if it is a throw.
};

struct step_frame {
  int step;
  int next; // Its children from here to `end` have yet to run.
  int end;
  frame_role role;
  int count; // A function's run, a loop's rounds left, a try's stage.
  int link;
  step_value held; // A function's or a catch's argument; a result that waits for a finally.

  constexpr void archive(archiver auto& io) { io(step, next, end, role, count, link, held.kind, held.id); }
};

class call_stack {
public:
  buffer<step_frame> frames;

  [[nodiscard]] constexpr int innermost_function() const {
    int index = frames.size - 1;
    while (frames.items[index].role == frame_role::block) --index;
    return index;
  }

  /// Lifts off the innermost function, and returns it as a continuation.
  constexpr step_value suspend() {
    const int first = innermost_function();
    const int id = suspended_.size;
    suspended_.append(frames.items + first, frames.size - first);
    suspended_.push({none, 0, 0, frame_role::block, 0, 0, {}});
    frames.size = first;
    return {step_value_kind::continuation, id};
  }

  constexpr void resume(step_value continuation) {
    for (const step_frame* frame = frames_of(continuation); frame->step != none; ++frame) frames.push(*frame);
  }

  /// They end at a frame with no step.
  [[nodiscard]] constexpr const step_frame* frames_of(step_value continuation) const {
    return suspended_.items + continuation.id;
  }

  constexpr void archive(archiver auto& io) {
    io.each(frames);
    io.each(suspended_);
  }

private:
  buffer<step_frame> suspended_;
};

} // namespace ctloop::detail
