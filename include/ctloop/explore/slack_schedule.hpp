// What a real machine may do within its slack. This is the whole model of time; it leaves open only how a moment is
// picked from a window, which the search does symbolically and a replay from a list.
#pragma once
#include <ctloop/loop/rules.hpp>
#include <ctloop/loop/schedule.hpp>

namespace ctloop::detail {

/// The moments at or after each of `after` and at or before each of `before`. It is never empty.
struct time_window {
  instant after[2]{};
  int after_count = 0;
  instant before[wait_list::capacity]{};
  int before_count = 0;
  occasion why = occasion::work;
  bool is_limit = false; // A bound on later moments, so the latest choice allows all that any other does.
};

class slack_schedule : public schedule {
public:
  constexpr instant read_clock(occasion why) override {
    const instant reach = limit_ + loss_;
    now_ = choose_moment({{now_}, 1, {reach}, 1, why, false});
    // Extra time is lost where it was granted, and cannot be saved up for later.
    if (loss_ > 0) limit_ = choose_moment({{now_}, 1, {reach, now_ + slack_->between_sleeps}, 2, why, true});
    loss_ = 0;
    return now_;
  }

  constexpr void spend(long long milliseconds) final {
    now_ = now_ + milliseconds;
    limit_ = limit_ + milliseconds;
  }

  constexpr void spend_until(instant end) final {
    if (!has_passed(end)) wake_within({{end}, 1, {end}, 1, occasion::busy_wait, false});
  }

  constexpr void spend_at_most_until(instant end) final {
    if (!has_passed(end)) wake_within({{now_}, 1, {end}, 1, occasion::busy_wait, false});
  }

  constexpr void may_lose_time(occasion where) override {
    switch (where) {
    case occasion::first_log: loss_ += slack_->first_log; break;
    case occasion::first_channel: loss_ += slack_->first_channel; break;
    case occasion::first_message: loss_ += slack_->first_message; break;
    case occasion::start_up: loss_ += slack_->start_up; break;
    default: ++loss_;
    }
  }

  constexpr bool lags(awaited thing, instant moment) override {
    return !precedes(thing.since, moment) || (choose() && !precedes(latest(thing), moment));
  }

  constexpr instant latest(awaited thing) final {
    switch (thing.kind) {
    case arrival::timer: return thing.since + slack_->wake_up;
    case arrival::timer_thread: return thing.since + slack_->timer_thread;
    case arrival::pool_job: return thing.since + slack_->pool_job;
    case arrival::outside_event: return thing.since + slack_->outside_event;
    case arrival::user_input: return thing.since + slack_->user_input;
    case arrival::frame: return thing.since + slack_->frame;
    case arrival::frame_among_tasks: return thing.since + slack_->frame_among_tasks;
    case arrival::idle_period: break;
    }
    return thing.since + slack_->idle_period;
  }

  constexpr int wait(const wait_list& things) override {
    const int first = choose_first_to_come(things);
    time_window window{{now_, things.items[first].since}, 2, {}, things.size, occasion::wake_up, false};
    for (int i = 0; i < things.size; ++i) {
      window.before[i] = latest(things.items[i]);
      if (has_passed(window.before[i])) return first;
    }
    window.after[0] = now_;
    wake_within(window);
    return first;
  }

  constexpr bool takes(detour /*turn*/) override { return choose(); }

  constexpr void archive_time(archiver auto& io) { io(now_, limit_, loss_); }

protected:
  constexpr slack_schedule(const slack& allowed, instant origin)
      : now_(origin), limit_(origin + allowed.between_sleeps), slack_(&allowed) {}
  constexpr slack_schedule(const slack_schedule&) = default;
  constexpr slack_schedule& operator=(const slack_schedule&) = default;
  ~slack_schedule() = default;

  virtual constexpr instant choose_moment(const time_window& window) = 0;
  virtual constexpr bool choose() = 0;

  instant now_;   // The last reading.
  instant limit_; // No reading is later than this, until the loop has slept or more time is granted.

private:
  constexpr bool has_passed(instant moment) {
    if (loss_ > 0) read_clock(occasion::arrivals_checked);
    return precedes(moment, now_);
  }

  constexpr void wake_within(const time_window& window) {
    now_ = choose_moment(window);
    limit_ = choose_moment({{now_}, 1, {now_ + slack_->between_sleeps}, 1, window.why, true});
  }

  constexpr bool can_come_first(const wait_list& things, int index) {
    for (int other = 0; other < things.size; ++other)
      if (other != index && !precedes(things.items[index].since, latest(things.items[other]))) return false;
    return true;
  }

  constexpr int choose_first_to_come(const wait_list& things) {
    const int last = things.size - 1;
    for (int i = 0; i <= last; ++i)
      if ((i == last || !choose()) && can_come_first(things, i)) return i;
    // All that could were passed over. The one that can come earliest always can.
    int first = 0;
    while (first < last && !can_come_first(things, first)) ++first;
    return first;
  }

  const slack* slack_;
  int loss_ = 0; // Granted since the last reading.
};

} // namespace ctloop::detail
