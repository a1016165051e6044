// Everything in which runtimes differ, as named rules. runtimes.hpp has one row of them for each real engine.
#pragma once

namespace ctloop {

enum class phase : unsigned char {
  entry, // The script or module, before the loop.
  // Node
  timers,
  pending,
  idle_prepare,
  poll,
  check,
  close,
  exit,
  // Browsers
  input,
  rendering,
  task,
  idle,
};

/// When Node runs its ticks and microtasks.
enum class drain_point : unsigned char {
  after_phase,    // When a phase has run its whole queue.
  after_batch,    // After each list of timers, each batch of immediates, and each other callback.
  after_callback, // As a browser does.
};

enum class timer_layout : unsigned char {
  one_queue,       // All timers in order of their deadlines.
  handle_per_list, // A list for each delay, and a libuv timer for each list.
  shared_handle,   // A list for each delay, and one libuv timer for all.
};

struct node_rules {
  drain_point drain = drain_point::after_callback;
  timer_layout timers = timer_layout::shared_handle;
  bool timers_phase_repeats = false; // libuv looks at its clock again after each of its timers.
  bool refresh_revives_unreferenced = false;
  bool tests_life_after_timers = true; // And not before them.
  bool runs_pending_after_poll = true; // And not only after the next timers phase.
  bool sleeps_by_cached_clock = false; // Poll then oversleeps by the length of a slow callback.
  bool poll_waits_for_more = false;    // Until a timer is due or an immediate waits. Each callback is an event.
  int max_poll_events = 1024 * 48;     // Otherwise an event is a descriptor, and files and ports share one.
  int pool_threads = 4;
  int read_file_jobs = 4; // open, fstat, read, close
  int promised_read_file_jobs = 4;
  bool module_runs_in_poll = false;
  bool drains_after_caught_throw = true;      // From the entry script.
  bool drains_before_check = false;           // That shows only after a caught throw.
  bool rethrows_from_port_listeners = true;   // In a tick. Otherwise such a throw is refused.
  bool drains_after_rejection_handled = true; // Even if no unhandledRejection follows the event.
  bool unhandled_rejection_throws = true;
  bool reports_are_fixed_at_start = true; // A listener cannot stop a later report by handling that promise.
  bool closing_port_still_posts = false;  // Until its close callback.
  bool exit_event_sees_unsettled_await = true;
};

struct browser_rules {
  bool is_v8 = true;                       // Engines word their errors differently.
  int clamp_depth = 6;                     // A timer set this deep in timers waits at least 4 ms.
  bool timers_share_one_task = false;      // It is queued at the first expiry, and runs all that are due.
  int timer_task_budget = 4;               // Milliseconds after which that task gives way.
  int long_timer = 32;                     // A timer of this delay or more, and the timeout of an idle callback,
  int long_timer_leeway = 8;               // waits for any other that is due less than this much after it.
  int overdue_streak = 3;                  // After this many delayed timers in a row, another task gets a turn.
  bool interval_keeps_grid = true;         // A late run does not move the later ones.
  bool port_queues_backlog_at_once = true; // After a port's first message; otherwise one at a time.
  bool closed_port_delivers_backlog = false;
  bool settled_promise_keeps_priority = true; // Its reactions pass the running task's priority on to `yield`.
  bool drops_unused_promises = false;         // A `then` whose promise nobody takes ignores what its handler returns.
};

/// Where JavaScript engines differ in the number of jobs.
struct language_rules {
  bool await_wraps_promises = false;
  bool async_generator_awaits_end = false;
  bool delegation_awaits_value = false;       // `yield*` in an async generator.
  bool rejection_closes_sync_iterator = true; // In `for await`.
  bool continue_closes_iterator = false;      // When the last pass of a `for of` ends by `continue`.
  int node_library = 0; // The major version of Node whose syntax and global names exist; 0 in a browser.
};

/// What a runtime may lack.
enum class api : unsigned char {
  everywhere,
  node,
  browser,
  queue_microtask,
  modules,
  promise_all_settled,
  top_level_await,
  promise_any,
  message_channel,
};

struct api_set {
  unsigned bits = 1;

  [[nodiscard]] constexpr bool has(api wanted) const { return (bits >> static_cast<unsigned>(wanted) & 1U) != 0; }
  [[nodiscard]] constexpr api_set with(api added) const { return {bits | 1U << static_cast<unsigned>(added)}; }
  [[nodiscard]] constexpr api_set without(api gone) const { return {bits & ~(1U << static_cast<unsigned>(gone))}; }
};

/// The time that a machine may lose, in milliseconds. docs/time.md has the measurements behind the defaults.
struct slack {
  int between_sleeps = 3;
  int operations_per_extra_ms = 8; // Work adds to `between_sleeps`, at the place where it is done.
  int wake_up = 1;
  int timer_thread = 1;
  int first_log = 25;
  int first_channel = 15;  // Unless a console.log has loaded most of the same code.
  int first_message = 100; // If its listener takes an event, and not just the data.
  int start_up = 4;
  int pool_job = 5;
  int outside_event = 5;
  int user_input = 50;
  int frame = 34;
  int frame_among_tasks = 1000;
  int idle_period = 120;

  [[nodiscard]] constexpr slack widened(int extra) const {
    slack wider = *this;
    wider.between_sleeps += extra;
    wider.timer_thread += extra;
    wider.pool_job += extra;
    wider.outside_event += extra;
    wider.user_input += extra;
    wider.frame += extra;
    wider.frame_among_tasks += extra;
    wider.idle_period += extra;
    return wider;
  }
};

/// A runtime as a value, which is what the loops read. Every runtime type has one, as `model`.
struct runtime_model {
  static constexpr int max_phases = 12;

  const char* name = "custom";
  phase phases[max_phases]{};
  int phase_count = 0;
  api_set apis{};
  language_rules language{};
  node_rules node{};
  browser_rules engines[2]{}; // A schedule picks one.
  int engine_count = 0;
  slack allowed_slack{};
  bool is_steady = false;

  [[nodiscard]] constexpr bool is_node() const { return engine_count == 0; }
};

} // namespace ctloop
