// A window's timers. They decide when they are due; the loop decides when their tasks run.
#pragma once
#include <ctloop/loop/host.hpp>
#include <ctloop/support/sorted_queue.hpp>

namespace ctloop::detail {

/// Web IDL's conversion to `long`, with negative results raised to 0.
constexpr int browser_delay(double given) {
  constexpr double wrap = 4294967296.0;
  constexpr double all_low_bits_zero = 0x1p84;
  if (!(given > -all_low_bits_zero && given < all_low_bits_zero)) return 0;
  const double near_zero = given - static_cast<double>(static_cast<long long>(given / wrap)) * wrap;
  const auto low_bits = static_cast<int>(static_cast<long long>(near_zero));
  return low_bits < 0 ? 0 : low_bits;
}

class browser_timers {
public:
  struct timer {
    callback work;
    queue source; // Idle callbacks and scheduler tasks time out through timers too.
    int delay;
    int depth; // That of its callback.
    int queued_at;
    int leeway; // Its place in `by_deadline` is this much after its deadline, and it cannot run before it is first.
    instant deadline; // Of an interval's current run.
    bool repeats;
    bool cleared;
    bool waits;
    constexpr void archive(archiver auto& io) {
      io(work.code, work.data, source, delay, depth, queued_at, leeway, deadline, repeats, cleared, waits);
    }
  };

  static constexpr int clamp = 4;

  buffer<timer> timers;
  sorted_queue<instant> by_deadline;

  static constexpr int clamped(int delay, int depth, const browser_rules& rules) {
    return delay < clamp && depth >= rules.clamp_depth ? clamp : delay;
  }

  [[nodiscard]] constexpr instant first_deadline() const {
    return by_deadline.key_of(by_deadline.first) + -timers.items[by_deadline.first].leeway;
  }

  constexpr void arm(int id, instant deadline, schedule& clock) {
    timer& armed = timers.items[id];
    if (armed.repeats) armed.deadline = deadline;
    by_deadline.insert(id, armed.leeway == 0 ? deadline : deadline + armed.leeway, clock);
  }

  /// The clock is finer than our milliseconds. An interval that keeps its grid is therefore due just before the timers
  /// that were set after it for the same millisecond.
  constexpr void move_ahead_of_later_timers(int id, schedule& clock) {
    const instant key = by_deadline.key_of(id);
    buffer<int> passed;
    for (int other = id; (other = by_deadline.previous(other)) > id && clock.precedes(key, by_deadline.key_of(other));)
      passed.push(other);
    while (!passed.empty()) {
      by_deadline.erase(passed.back());
      by_deadline.insert(passed.pop(), key, clock);
    }
  }

  /// The first point of an interval's grid after `now`. Strides double, so a long stall takes few steps.
  static constexpr instant next_on_grid(instant last, int period, instant now, schedule& clock) {
    while (clock.precedes(last + period, now)) {
      long long stride = period;
      while (clock.precedes(last + 2 * stride, now)) stride *= 2;
      last = last + stride;
    }
    return last + period;
  }

  constexpr void clear(host& loop, int id) {
    timer& stopped = timers[id];
    if (stopped.waits && loop.is_tracing && stopped.source == queue::timers)
      loop.note(trace_kind::cancelled, queue::timers, stopped.work);
    if (by_deadline.holds(id)) by_deadline.erase(id);
    stopped.cleared = true;
    stopped.waits = false;
    stopped.deadline = instant{};
  }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (int id = by_deadline.first; id != none; id = by_deadline.next(id)) list_one(list, id, timers[id].queued_at);
  }

  constexpr void list_one(buffer<waiting_callback>& list, int id, int queued_at) const {
    const timer& listed = timers[id];
    const instant due = by_deadline.holds(id) ? by_deadline.key_of(id) : instant{};
    if (listed.waits) list.push({{listed.work, listed.source, none}, queued_at, static_cast<long long>(due)});
  }

  constexpr void archive(archiver auto& io) {
    io.each(timers);
    by_deadline.archive(io);
  }
};

} // namespace ctloop::detail
