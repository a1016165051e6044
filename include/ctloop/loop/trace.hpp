// What a loop reports as it runs.
#pragma once
#include <ctloop/loop/rules.hpp>
#include <ctloop/loop/task.hpp>

namespace ctloop {

constexpr text_view name_of(phase which) {
  constexpr const char* names[] = {"entry", "timers", "pending", "idle/prepare", "poll", "check",
                                   "close", "exit",   "input",   "rendering",    "task", "idle"};
  return names[static_cast<int>(which)];
}

enum class trace_kind : unsigned char {
  queued,    // A callback began to wait.
  cancelled, // It will not run after all.
  ran,       // It began to run. A listener or an observer runs without having been queued.
  called,    // The running code calls a listener, and goes on after it.
  reached,   // The running code came to a step or statement.
  printed,
};

struct trace_event {
  trace_kind kind = trace_kind::ran;
  int turn = 0; // 0 until the loop starts.
  phase in_phase = phase::entry;
  queue source = queue::entry;
  long long time = 0; // Virtual milliseconds from the start.
  int callback = -1;  // Its place in the scenario. With `instance` it pairs `queued` with `ran` or `cancelled`.
  int instance = -1;
  int site = -1;  // For `reached`: the place in the scenario.
  int delay = -1; // For `queued`, where there is one.
  int line = -1;  // For `printed`: the index in the output.

  constexpr void archive(detail::archiver auto& io) {
    io(kind, turn, in_phase, source, time, callback, instance, site, delay, line);
  }
};

} // namespace ctloop
