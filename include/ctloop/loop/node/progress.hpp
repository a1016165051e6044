// A phase of Node's loop runs a little at a time, and says what the loop is to do next.
#pragma once
#include <ctloop/loop/task.hpp>

namespace ctloop::detail {

struct progress {
  task to_run;     // If there is one.
  bool then_drain; // Ticks and microtasks follow.
  bool phase_ended;
};

inline constexpr progress drain_now{no_task, true, false};
inline constexpr progress phase_end{no_task, false, true};

} // namespace ctloop::detail
