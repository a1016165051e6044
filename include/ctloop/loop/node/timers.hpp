// Node's timers and its timers phase. The names in parentheses are those of Node's and libuv's sources.
#pragma once
#include <ctloop/loop/host.hpp>
#include <ctloop/loop/node/progress.hpp>
#include <ctloop/loop/node/timer_lists.hpp>

namespace ctloop::detail {

class node_timers {
public:
  timer_lists lists;
  bool closes_a_handle = false; // Node 10: that keeps the loop turning until the next close phase.

  constexpr node_timers(host& loop, const node_rules& rules)
      : loop_(&loop), rules_(&rules), handle_per_list_(rules.timers == timer_layout::handle_per_list) {}

  constexpr int set(callback work, double delay, bool repeats) {
    if (!(delay >= 1 && delay <= 2147483647)) delay = 1;
    const int whole = static_cast<int>(delay);
    const bool keeps_fraction = handle_per_list_ && delay != whole;
    const int id = lists.timers.push({work, keeps_fraction ? __builtin_bit_cast(long long, delay) : whole, whole,
                                      keeps_fraction ? whole + 1 : whole, instant{}, none, none, none, none, repeats,
                                      true, false, false, rules_->timers == timer_layout::one_queue});
    loop_->joins_line(whole);
    // Otherwise the drains fall wherever the clock splits the list.
    if (rules_->drain != drain_point::after_callback) loop_->timing_matters = true;
    arm(id, read_clock(occasion::timer_set));
    return id;
  }

  /// (unenroll)
  constexpr void clear(int id) {
    node_timer& timer = lists.timers[id];
    if (timer.cleared) return;
    timer.cleared = true;
    const bool was_active = timer.list != none || id == running_;
    withdraw(id);
    if (handle_per_list_ && timer.stands_alone) {
      closes_a_handle = true;
    } else if ((handle_per_list_ || (timer.referenced && was_active)) && drop_shared_list_if_empty(timer)) {
      closes_a_handle = closes_a_handle || handle_per_list_;
    }
  }

  constexpr void refresh(int id) {
    if (lists.timers[id].cleared) return;
    loop_->timing_matters = true;
    withdraw(id);
    const bool reads_cache = handle_per_list_ && lists.timers[id].stands_alone;
    arm(id, reads_cache ? cache_ : read_clock(occasion::timer_set));
  }

  constexpr void set_referenced(int id, bool wanted) {
    const node_timer& timer = lists.timers[id];
    loop_->timing_matters = true;
    if (handle_per_list_ && !wanted && !timer.stands_alone && !timer.cleared) move_to_own_handle(id);
    const bool is_spent = timer.list == none && id != running_;
    if (!(is_spent && rules_->refresh_revives_unreferenced)) lists.set_referenced(id, wanted);
  }

  /// Whether libuv has a timer running, and when it expires.
  [[nodiscard]] constexpr bool has_deadline() const {
    return handle_per_list_ ? lists.by_expiry.first != none : is_armed_;
  }
  [[nodiscard]] constexpr instant deadline() const {
    return handle_per_list_ ? lists.by_expiry.key_of(lists.by_expiry.first) : deadline_;
  }

  /// When a sleeping poll wakes for that deadline.
  [[nodiscard]] constexpr instant wake_time() const {
    const bool oversleeps = rules_->sleeps_by_cached_clock && loop_->blocked_since_reading > 0;
    return oversleeps && !loop_->clock->precedes(deadline(), cache_) ? deadline() + loop_->blocked_since_reading
                                                                     : deadline();
  }

  /// Every fresh reading also refreshes libuv's cached clock.
  constexpr instant read_clock(occasion why) {
    loop_->blocked_since_reading = 0;
    return cache_ = loop_->clock->read_clock(why);
  }

  /// (uv__run_timers, processTimers, listOnTimeout)
  constexpr progress run_phase() {
    end_callback(false);
    while (true) {
      switch (stage_) {
      case stage::outside:
        if (!has_deadline()) return phase_end;
        read_clock(occasion::timers_checked);
        [[fallthrough]];
      case stage::between_handles:
        if (!begin_handle()) return phase_end;
        [[fallthrough]];
      case stage::between_lists:
        if (!choose_list()) return end_handle();
        if (was_set(has_served_list_) && rules_->drain != drain_point::after_phase) return drain_now;
        [[fallthrough]];
      case stage::between_timers:
        if (!choose_timer()) break;
        // The timer is chosen before this drain, so the drain can clear it but not delay it.
        if (was_set(has_served_timer_) && rules_->drain == drain_point::after_callback) return drain_now;
        [[fallthrough]];
      case stage::timer_chosen:
        if (begin_callback()) return {{lists.timers.items[running_].work, queue::timers, running_}, false, false};
        break;
      case stage::repeating_call:
        frozen_now_ = read_clock(occasion::timers_checked);
        stage_ = stage::between_timers;
        break;
      case stage::over: stage_ = stage::outside; return phase_end;
      }
    }
  }

  /// After a throw Node calls its timer code afresh, which forgets that a drain was due.
  constexpr void restart_after_throw() {
    end_callback(true);
    if (handle_per_list_) return serve_list_again();
    if (stage_ != stage::between_timers && stage_ != stage::timer_chosen) return;
    has_served_list_ = false;
    chosen_ = none;
    stage_ = stage::between_lists;
  }

  constexpr void archive(archiver auto& io) {
    // Readings that nothing will look at again would keep the search from merging equal states.
    if (stage_ == stage::outside && !rules_->sleeps_by_cached_clock) cache_ = instant{};
    io(closes_a_handle, stage_, cache_, frozen_now_, is_armed_, deadline_, next_expiry_, serving_, shared_list_served_,
       chosen_, running_, interval_start_, has_served_list_, has_served_timer_);
    lists.archive(io);
  }

private:
  enum class stage : unsigned char {
    outside,
    between_handles,
    between_lists,
    between_timers,
    timer_chosen,
    repeating_call,
    over
  };

  static constexpr bool was_set(bool& flag) {
    const bool before = flag;
    flag = true;
    return before;
  }

  /// (insert)
  constexpr void arm(int id, instant start) {
    node_timer& timer = lists.timers.items[id];
    int list = timer.stands_alone ? none : lists.shared_list(timer.list_key);
    if (list == none) {
      const instant expiry = (handle_per_list_ && !timer.stands_alone ? cache_ : start) + timer.delay;
      list = lists.create_list(timer, expiry, *loop_->clock);
      if (!handle_per_list_ && !(is_armed_ && loop_->clock->precedes(next_expiry_, expiry)))
        arm_shared_handle(expiry, cache_ + timer.delay);
    }
    timer.start = start;
    timer.queued_at = loop_->callbacks_run;
    lists.append(list, id);
    if (loop_->is_tracing) loop_->note(trace_kind::queued, queue::timers, timer.work, timer.delay);
  }

  constexpr void arm_shared_handle(instant expiry, instant deadline) {
    is_armed_ = true;
    next_expiry_ = expiry;
    deadline_ = deadline;
  }

  constexpr void disarm_shared_handle() {
    is_armed_ = false;
    next_expiry_ = deadline_ = instant{};
  }

  constexpr void withdraw(int id) {
    const int list = lists.timers[id].list;
    if (list == none) return;
    if (loop_->is_tracing) loop_->note(trace_kind::cancelled, queue::timers, lists.timers[id].work);
    lists.unlink(id);
    if (!lists.is_shared(list)) lists.drop_list(list);
  }

  constexpr bool drop_shared_list_if_empty(const node_timer& timer) {
    const int list = lists.shared_list(timer.list_key);
    if (list == none || lists.head_of(list) != none) return false;
    lists.drop_list(list);
    return true;
  }

  /// Node 10's unref(): the deadline stays, but the timer goes behind all others that share it.
  constexpr void move_to_own_handle(int id) {
    node_timer& timer = lists.timers[id];
    const instant now = read_clock(occasion::timer_set);
    if (timer.has_run && !timer.repeats) return clear(id);
    const bool was_waiting = timer.list != none;
    const instant expiry = was_waiting ? loop_->clock->later_of(now, timer.start + timer.delay) : now;
    lists.unlink(id);
    drop_shared_list_if_empty(timer);
    timer.stands_alone = true;
    if (!was_waiting) return;
    timer.queued_at = loop_->callbacks_run;
    lists.append(lists.create_list(timer, expiry, *loop_->clock), id);
  }

  /// (TimerWrap::OnTimeout) Node 10 repeats its call, with a fresh reading, until neither it nor its drain throws.
  constexpr void serve_list_again() {
    if (stage_ == stage::outside) return;
    // An unreferenced timer has a handle of its own, which gets no second call.
    if (shared_list_served_ == none && serving_ != none && lists.by_expiry.holds(serving_)) lists.drop_list(serving_);
    serving_ = shared_list_served_;
    has_served_list_ = serving_ != none;
    stage_ = has_served_list_ ? stage::repeating_call : stage::between_handles;
    frozen_now_ = instant{};
  }

  /// libuv calls into Node, which takes one reading for all the timers that it then serves.
  constexpr bool begin_handle() {
    stage_ = stage::outside;
    shared_list_served_ = none;
    if (!has_deadline() || !loop_->clock->precedes(deadline(), cache_)) return false;
    frozen_now_ = read_clock(occasion::timers_checked);
    disarm_shared_handle();
    has_served_list_ = false;
    return true;
  }

  constexpr progress end_handle() {
    disarm_shared_handle();
    if (const int list = lists.by_expiry.first; list != none && !handle_per_list_) {
      const instant expiry = lists.by_expiry.key_of(list);
      arm_shared_handle(expiry, loop_->clock->later_of(cache_ + 1, expiry));
    }
    frozen_now_ = instant{};
    serving_ = none;
    has_served_list_ = has_served_timer_ = false;
    stage_ = handle_per_list_ || rules_->timers_phase_repeats ? stage::between_handles : stage::over;
    return {no_task, rules_->drain != drain_point::after_phase, false};
  }

  constexpr bool choose_list() {
    serving_ = lists.by_expiry.first;
    has_served_timer_ = false;
    stage_ = stage::between_timers;
    if (handle_per_list_) {
      if (!has_served_list_ && lists.is_shared(serving_)) shared_list_served_ = serving_;
      return !has_served_list_;
    }
    return serving_ != none && loop_->clock->precedes(lists.by_expiry.key_of(serving_), frozen_now_);
  }

  constexpr bool choose_timer() {
    stage_ = stage::between_lists;
    const int head = lists.head_of(serving_);
    if (head == none) {
      if (handle_per_list_ && lists.is_shared(serving_)) closes_a_handle = true;
      if (lists.by_expiry.holds(serving_)) lists.drop_list(serving_);
      return false;
    }
    const node_timer& timer = lists.timers.items[head];
    if (const instant due = timer.start + timer.due_after;
        !timer.stands_alone && !loop_->clock->precedes(due, frozen_now_)) {
      schedule& clock = *loop_->clock;
      lists.postpone(serving_, handle_per_list_ ? clock.later_of(read_clock(occasion::timers_checked) + 1, due) : due,
                     clock);
      return false;
    }
    chosen_ = head;
    stage_ = stage::timer_chosen;
    return true;
  }

  constexpr bool begin_callback() {
    const int id = chosen_;
    node_timer& timer = lists.timers.items[id];
    chosen_ = none;
    stage_ = stage::between_timers;
    if (timer.cleared) return false;
    lists.unlink(id);
    timer.has_run = true;
    running_ = id;
    ++loop_->delays_passed;
    if (timer.repeats && !(handle_per_list_ && timer.stands_alone)) interval_start_ = read_clock(occasion::timer_run);
    return true;
  }

  constexpr void end_callback(bool threw) {
    if (running_ == none) return;
    const int id = running_;
    node_timer& timer = lists.timers.items[id];
    if (timer.repeats && !timer.cleared && !(threw && handle_per_list_)) {
      withdraw(id);
      arm(id, next_interval_start(timer));
    } else if (handle_per_list_ && timer.stands_alone && !timer.repeats) {
      clear(id);
    } else if (rules_->refresh_revives_unreferenced && timer.list == none) {
      timer.referenced = false;
    }
    running_ = none;
    interval_start_ = instant{};
  }

  /// (rearm) An interval counts from before its callback, but Node 10 never leaves one overdue.
  constexpr instant next_interval_start(const node_timer& timer) {
    if (!handle_per_list_) return interval_start_;
    if (timer.stands_alone) return cache_;
    return loop_->clock->later_of(read_clock(occasion::timer_run) + (1 - timer.delay), interval_start_);
  }

  host* loop_;
  const node_rules* rules_;
  bool handle_per_list_;

  stage stage_ = stage::outside;
  instant cache_{};      // libuv's clock.
  instant frozen_now_{}; // What falls due after this waits for the next call from libuv.
  bool is_armed_ = false;
  instant deadline_{};
  instant next_expiry_{};
  int serving_ = none;
  int shared_list_served_ = none; // Node 10: until its drain has ended.
  int chosen_ = none;
  int running_ = none;
  instant interval_start_{};
  bool has_served_list_ = false;
  bool has_served_timer_ = false;
};

} // namespace ctloop::detail
