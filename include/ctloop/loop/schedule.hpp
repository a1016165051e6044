// The seam between a loop and time. Whatever differs from one real run to the next, the loop asks a schedule.
#pragma once
#include <ctloop/support/archive.hpp>

namespace ctloop::detail {

/// A moment, in whole milliseconds. Only a schedule can compare two, so it is free to keep them symbolic.
enum class instant : long long {};
template <> inline constexpr bool is_relocatable<instant> = true;

constexpr instant operator+(instant start, long long milliseconds) {
  return instant{static_cast<long long>(start) + milliseconds};
}

/// Why the clock is read, or where time may pass. It only serves to explain a schedule in words.
enum class occasion : unsigned char {
  timer_set,
  timers_checked,
  timer_run,
  request_made,
  arrivals_checked,
  script_reads_clock,
  wake_up,
  busy_wait,
  // Here a machine may lose more time than it does between any two operations:
  first_log,     // Node builds its standard output.
  first_channel, // It loads its messaging.
  first_message, // It loads MessageEvent.
  start_up,      // Between Node's entry script and its loop.
  work,          // Every few operations.
};

/// Things that come some time after they could.
enum class arrival : unsigned char {
  timer,
  timer_thread, // Firefox's word that a timer is due, while the page is at work.
  pool_job,
  outside_event,
  user_input,
  frame,
  frame_among_tasks,
  idle_period
};

struct awaited {
  arrival kind;
  instant since; // It cannot come before this.
};

/// The few things that a sleeping loop may be woken by.
struct wait_list {
  static constexpr int capacity = 5;
  awaited items[capacity]{};
  int size = 0;

  constexpr void add(arrival kind, instant since) { items[size++] = {kind, since}; }
};

/// Turns that a run may take for reasons other than time. A steady run takes none.
enum class detour : unsigned char {
  second_engine,
  stray_wake_up,
  no_own_work,
  timer_a_moment_off,
  idle_before_frame,
  clock_out_of_phase,
  slow_inner_job,
  browsers_own_tasks
};

class schedule {
public:
  virtual constexpr instant read_clock(occasion why) = 0;

  /// Whether `first` is at or before `second`.
  virtual constexpr bool precedes(instant first, instant second) = 0;

  /// The thread is busy for this long, or until then.
  virtual constexpr void spend(long long milliseconds) = 0;
  virtual constexpr void spend_until(instant end) = 0;

  /// The thread is busy for any time that ends by `end`.
  virtual constexpr void spend_at_most_until(instant end) = 0;

  virtual constexpr void may_lose_time(occasion where) = 0;

  /// Whether the thing has still not come at `moment`.
  virtual constexpr bool lags(awaited thing, instant moment) = 0;

  /// The moment by which the thing is sure to have come.
  virtual constexpr instant latest(awaited thing) = 0;

  /// Sleeps until one of the things comes, and returns its index.
  virtual constexpr int wait(const wait_list& things) = 0;

  virtual constexpr bool takes(detour turn) = 0;

  /// Whether this is the one schedule of `steady<>`. A replay says no, since it must decide as the search did.
  [[nodiscard]] virtual constexpr bool is_steady() const = 0;
  /// Milliseconds from the start, or always 0 where time is symbolic.
  [[nodiscard]] virtual constexpr long long elapsed() const = 0;

  constexpr instant later_of(instant first, instant second) { return precedes(first, second) ? second : first; }

protected:
  constexpr schedule() = default;
  constexpr schedule(const schedule&) = default;
  constexpr schedule& operator=(const schedule&) = default;
  ~schedule() = default;
};

} // namespace ctloop::detail
