// What passes between a loop and the interpreter that it hosts.
#pragma once
#include <ctloop/support/archive.hpp>
#include <ctloop/support/text.hpp>

namespace ctloop {

/// Where a callback waits.
enum class queue : unsigned char {
  entry,
  ticks,
  microtasks,
  mutation_observers,
  listeners, // Of an event that is being dispatched.
  // Each of the rest is a task: the loop comes round for it.
  timers,
  immediates,
  pending,
  files,
  outside,
  messages,
  close,
  frames,
  idle,
  scheduler,
  rejections,
};

constexpr text_view name_of(queue source) {
  constexpr const char* names[] = {"entry",
                                   "nextTick",
                                   "microtasks",
                                   "mutation observers",
                                   "listeners",
                                   "timers",
                                   "immediates",
                                   "pending callbacks",
                                   "files",
                                   "I/O events",
                                   "messages",
                                   "close callbacks",
                                   "animation frames",
                                   "idle callbacks",
                                   "scheduler tasks",
                                   "rejection reports"};
  return names[static_cast<int>(source)];
}

enum class task_priority : unsigned char { user_blocking, user_visible, background };

namespace detail {

/// A piece of the interpreter's work, which the loop never looks into. `code` says which function, and is 0 or more.
struct callback {
  int code;
  int data;

  constexpr void archive(archiver auto& io) { io(code, data); }
};

inline constexpr callback no_callback{none, none};

struct task {
  callback work;
  queue source;
  /// For a listener: the event's `argument`. For a timer or immediate: its id. For an observer: its id. For an idle
  /// callback: 1 if it timed out. For a frame callback: the frame's number.
  int argument;

  constexpr void archive(archiver auto& io) { io(work.code, work.data, source, argument); }
};

inline constexpr task no_task{no_callback, queue::entry, none};

/// A callback that has yet to run.
struct waiting_callback {
  task waiting;
  int queued_at;     // How many callbacks had run when it began to wait for time to pass; otherwise `none`.
  long long due = 0; // A timer's instant.
};

} // namespace detail
} // namespace ctloop
