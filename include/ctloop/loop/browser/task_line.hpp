// The line that a browser's ordinary tasks wait in. It is first in, first out, except that Chromium does not let a run
// of delayed timers starve the tasks behind them.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

class task_line {
public:
  struct due_timer {
    int id;
    int tasks_ahead; // Counted as `tasks_taken_` is.
    constexpr void archive(archiver auto& io) { io(id, tasks_ahead); }
  };

  fifo<task> tasks;
  fifo<due_timer> timers;

  constexpr void push_timer(int id) { timers.push({id, tasks_taken_ + tasks.length()}); }

  /// While `timers` is not empty: the next to run, or `none` if that is the first of `tasks`.
  constexpr int take_timer(host& loop, const browser_rules& rules) {
    const bool holds_up_tasks = tasks.size != 0;
    if (holds_up_tasks && (timers.front().tasks_ahead > tasks_taken_ || gives_way(loop, rules))) {
      ++tasks_taken_;
      end_streak();
      return none;
    }
    streak_ = holds_up_tasks ? streak_ + 1 : 0;
    const int id = timers.take().id;
    if (timers.size == 0) tasks_taken_ = streak_ = 0;
    return id;
  }

  constexpr void end_streak() { streak_ = 0; }
  constexpr void note_sleep(const host& loop) { blocked_before_ = loop.time_blocked; }
  [[nodiscard]] constexpr long long blocked_since_sleep(const host& loop) const {
    return loop.time_blocked - blocked_before_;
  }

  constexpr void archive(archiver auto& io) {
    io(tasks_taken_, streak_, blocked_before_);
    io.each(tasks);
    io.each(timers);
  }

private:
  /// In a thread that is held up this long, the browser's own tasks pile up too, and they count towards a streak.
  static constexpr int long_block = 15;

  constexpr bool gives_way(host& loop, const browser_rules& rules) const {
    const long long held_up = blocked_since_sleep(loop) + loop.model->allowed_slack.between_sleeps;
    return (streak_ >= rules.overdue_streak) !=
           (held_up >= long_block && loop.clock->takes(detour::browsers_own_tasks));
  }

  int tasks_taken_ = 0; // Since `timers` was last empty.
  int streak_ = 0;
  long long blocked_before_ = 0;
};

} // namespace ctloop::detail
