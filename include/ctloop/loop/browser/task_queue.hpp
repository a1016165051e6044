// A browser's tasks. The standard lets it serve its sources in any order. Chromium and Firefox keep one line for all
// of them, which only the scheduler's priorities jump, and differ in how timers join it.
#pragma once
#include <ctloop/loop/browser/task_line.hpp>
#include <ctloop/loop/browser/timers.hpp>
#include <ctloop/loop/outside_events.hpp>

namespace ctloop::detail {

class browser_tasks : public host {
public:
  constexpr int set_timer(callback work, double delay, bool repeats) final {
    const int given = delay == 0 ? 0 : browser_delay(delay);
    // Past the shallowest engine's clamp, equal delays are no longer equal.
    if (repeats || (given < browser_timers::clamp && depth_ >= shallowest_clamp_)) timing_matters = true;
    joins_line(given);
    count_operation();
    const int leeway = given < rules_->long_timer ? 0 : rules_->long_timer_leeway;
    return add_timer({work, queue::timers, given, depth_ + 1, none, leeway, instant{}, repeats, false, true},
                     browser_timers::clamped(given, depth_, *rules_));
  }

  /// The engine that this run is on. What a script makes of it may differ between schedules.
  constexpr const browser_rules& engine() {
    if (model->engine_count > 1) timing_matters = true;
    return *rules_;
  }

  constexpr int context_if_settled() final { return rules_->settled_promise_keeps_priority ? context : none; }
  constexpr bool drops_unused_promises() final { return engine().drops_unused_promises; }

  constexpr void clear_timer(int timer) final { timers_.clear(*this, timer); }

  constexpr void expect_outside_event(callback work, int delay) final {
    outside_.expect(*this, {work, queue::outside, none}, delay);
  }

  /// scheduler.postTask
  constexpr void post_task(callback work, task_priority priority) { schedule_task(work, priority, false); }

  /// That task's promise is settled only after the microtasks of its callback, by `work`.
  constexpr void settle_posted_task(callback work) { settlement_ = work; }

  /// scheduler.yield: `work` resolves its promise.
  constexpr void post_continuation(callback work) {
    schedule_task(work, context == none ? task_priority::user_visible : static_cast<task_priority>(context), true);
  }

protected:
  /// Marks a task that is a timer's, with the timer as its argument, or Firefox's one task for all timers.
  static constexpr int timer_code = -2;
  static constexpr int due_timers_code = -3;

  constexpr browser_tasks(const runtime_model& runtime, schedule& time)
      : host(runtime, time), rules_(&runtime.engines[0]),
        shallowest_clamp_(runtime.engines[runtime.engines[1].clamp_depth < rules_->clamp_depth ? 1 : 0].clamp_depth) {}
  ~browser_tasks() = default;

  [[nodiscard]] constexpr bool has_tasks() const {
    return ready_.tasks.size != 0 || ready_.timers.size != 0 || by_rank_.first != none;
  }

  /// Other threads have queued what came before now.
  constexpr void enqueue(task added) {
    if (!outside_.empty() || (rules_->timers_share_one_task && timers_.by_deadline.first != none))
      admit_from_other_threads();
    ready_.tasks.push(added);
  }

  /// Between two tasks, timers that are due join the line too.
  constexpr void admit_due() {
    if (timers_.by_deadline.first == none && outside_.empty()) return;
    admit_from_other_threads();
    if (rules_->timers_share_one_task || timers_.by_deadline.first == none) return;
    const instant now = clock->read_clock(occasion::timers_checked);
    while (timers_.by_deadline.first != none && has_fallen_due(timers_.first_deadline(), now))
      ready_.push_timer(timers_.by_deadline.take_first());
  }

  constexpr void admit_first_timer() {
    if (rules_->timers_share_one_task) return queue_timer_task();
    ready_.push_timer(timers_.by_deadline.take_first());
  }

  constexpr task take_task() {
    if (const int first = by_rank_.first;
        first != none && (by_rank_.key_of(first) < ordinary_rank || ready_.tasks.size + ready_.timers.size == 0)) {
      ready_.end_streak();
      return ranked_[by_rank_.take_first()];
    }
    if (ready_.timers.size == 0) return ready_.tasks.take();
    const int timer = ready_.take_timer(*this, *rules_);
    return timer == none ? ready_.tasks.take() : task{{timer_code, none}, queue::timers, timer};
  }

  constexpr void begin_scheduler_task(int priority) {
    context = priority;
    if (priority != static_cast<int>(task_priority::background)) --urgent_tasks_;
  }

  constexpr int add_timer(browser_timers::timer added, int delay) {
    const int id = timers_.timers.push(added);
    const bool needs_clock = delay > 0 || added.repeats || rules_->timers_share_one_task;
    start_timer(id, delay, needs_clock ? clock->read_clock(occasion::timer_set) + delay : instant{});
    return id;
  }

  /// Returns `no_task` if the timer has been cleared.
  constexpr task begin_timer(int id) {
    browser_timers::timer& timer = timers_.timers.items[id];
    if (timer.cleared) return no_task;
    timer.waits = false;
    timer.queued_at = none;
    depth_ = timer.depth;
    if (timer.delay > 0 || depth_ > rules_->clamp_depth) ++delays_passed;
    if (timer.repeats) begin_interval_run(id);
    return {timer.work, timer.source, id};
  }

  /// Firefox's timer task takes what is due when it starts. A timer that is set from here on needs another.
  constexpr void begin_due_timers() {
    timer_task_is_queued_ = false;
    due_since_ = clock->read_clock(occasion::timers_checked);
    for (int id = 0; (id = timers_.by_deadline.first) != none; due_.push(timers_.by_deadline.take_first())) {
      const instant deadline = timers_.first_deadline();
      const bool may_be_off = due_.size != 0 && timers_.timers.items[id].delay > 0;
      if (!(may_be_off ? has_fallen_due(deadline, due_since_) : clock->precedes(deadline, due_since_))) break;
    }
    runs_due_timers_ = true;
    is_first_due_timer_ = true;
  }

  /// The next timer of that task, unless it has used up its time or the scheduler has work.
  constexpr int next_due_timer() {
    while (due_.size != 0 && timers_.timers[due_.front()].cleared) due_.take();
    const bool goes_on =
        due_.size != 0 &&
        (is_first_due_timer_ || (urgent_tasks_ == 0 && !clock->precedes(due_since_ + rules_->timer_task_budget,
                                                                        clock->read_clock(occasion::timer_run))));
    is_first_due_timer_ = false;
    if (goes_on) return due_.take();
    runs_due_timers_ = false;
    due_since_ = instant{};
    if (due_.size != 0) queue_timer_task();
    return none;
  }

  /// Firefox sets an interval again after its callback, counting from that callback's start.
  constexpr void end_interval_run() {
    const int id = running_interval_;
    running_interval_ = none;
    if (timers_.timers[id].cleared) return;
    const instant planned = timers_.timers[id].deadline;
    const instant now = clock->read_clock(occasion::timer_run);
    const bool is_overdue = clock->precedes(planned, now);
    start_timer(id, is_overdue ? 0 : timers_.timers[id].delay, is_overdue ? now : planned);
  }

  constexpr void list_tasks(buffer<waiting_callback>& list) const {
    for (const task_line::due_timer& due : ready_.timers) timers_.list_one(list, due.id, none);
    for (const task& ready : ready_.tasks) {
      if (ready.work.code == timer_code) {
        timers_.list_one(list, ready.argument, none);
      } else {
        list.push({ready, none});
      }
    }
    for (const int id : due_) timers_.list_one(list, id, none);
    for (int id = by_rank_.first; id != none; id = by_rank_.next(id)) list.push({ranked_[id], none});
    timers_.list_waiting(list);
    outside_.list_waiting(list);
  }

  constexpr void archive_tasks(archiver auto& io) {
    archive_common(io);
    io(engine_, depth_, running_interval_, runs_due_timers_, is_first_due_timer_, timer_task_is_queued_, due_since_,
       urgent_tasks_, settlement_.code, settlement_.data);
    rules_ = &model->engines[engine_];
    timers_.archive(io);
    outside_.archive(io);
    by_rank_.archive(io);
    ready_.archive(io);
    io.each(ranked_);
    io.each(due_);
  }

  const browser_rules* rules_;
  int engine_ = 0;
  browser_timers timers_;
  outside_events outside_;
  task_line ready_;
  int depth_ = 0; // How deep in timers the running task is.
  int running_interval_ = none;
  bool runs_due_timers_ = false;
  callback settlement_ = no_callback;

private:
  /// Twice the priority, plus 1 unless it is a continuation. Lower ranks go first.
  static constexpr int ordinary_rank = 3;

  constexpr void schedule_task(callback work, task_priority priority, bool is_continuation) {
    timing_matters = true;
    count_operation();
    if (is_tracing) note(trace_kind::queued, queue::scheduler, work);
    if (priority != task_priority::background) ++urgent_tasks_;
    const task added{work, queue::scheduler, static_cast<int>(priority)};
    const int rank = 2 * added.argument + (is_continuation ? 0 : 1);
    if (numeric_order by_number; rank != ordinary_rank) return by_rank_.insert(ranked_.push(added), rank, by_number);
    enqueue(added);
  }

  constexpr void start_timer(int id, int delay, instant deadline) {
    browser_timers::timer& timer = timers_.timers.items[id];
    timer.waits = true;
    timer.queued_at = callbacks_run;
    if (is_tracing && timer.source == queue::timers) note(trace_kind::queued, queue::timers, timer.work, delay);
    if (delay == 0 && !rules_->timers_share_one_task) {
      timer.deadline = deadline;
      return enqueue({{timer_code, none}, queue::timers, id});
    }
    if (delay == 0) {
      // If an earlier timer is overdue, Firefox leaves both to the thread that is about to report that one.
      const bool follows_overdue = !timer_task_is_queued_ && timers_.by_deadline.first != none &&
                                   clock->precedes(timers_.first_deadline(), deadline);
      if (follows_overdue || !outside_.empty()) admit_from_other_threads();
      if (!follows_overdue) queue_timer_task();
    }
    timers_.arm(id, deadline, *clock);
  }

  constexpr void begin_interval_run(int id) {
    browser_timers::timer& timer = timers_.timers[id];
    const int period = browser_timers::clamped(timer.delay, timer.depth, *rules_);
    // Only the clamp looks at the depth, and a count without end would hide that the run repeats itself.
    if (timer.depth <= rules_->clamp_depth) ++timer.depth;
    const instant now = clock->read_clock(occasion::timer_run);
    if (rules_->interval_keeps_grid) {
      start_timer(id, period, period == 0 ? now : browser_timers::next_on_grid(timer.deadline, period, now, *clock));
      if (period != 0) timers_.move_ahead_of_later_timers(id, *clock);
    } else {
      timer.delay = period;
      timer.deadline = now + period;
      running_interval_ = id;
    }
  }

  /// The clock is finer than our milliseconds, so a timer of this very one may still be a moment off. A busy wait,
  /// though, always lasts that moment longer than it says.
  constexpr bool has_fallen_due(instant deadline, instant now) {
    return clock->precedes(deadline, now) &&
           (ready_.blocked_since_sleep(*this) > 0 || clock->precedes(deadline + 1, now) ||
            !clock->takes(detour::timer_a_moment_off));
  }

  constexpr void queue_timer_task() {
    if (!timer_task_is_queued_) ready_.tasks.push({{due_timers_code, none}, queue::timers, none});
    timer_task_is_queued_ = true;
  }

  constexpr void admit_from_other_threads() {
    const bool awaits_timer =
        rules_->timers_share_one_task && !timer_task_is_queued_ && timers_.by_deadline.first != none;
    if (!awaits_timer && outside_.empty()) return;
    const instant now = clock->read_clock(occasion::arrivals_checked);
    bool timer_has_come = awaits_timer && !clock->lags({arrival::timer_thread, timers_.first_deadline()}, now);
    while (outside_.first_has_arrived(*clock, now)) {
      if (timer_has_come && clock->lags(outside_.first(), timers_.first_deadline())) {
        queue_timer_task();
        timer_has_come = false;
      }
      ready_.tasks.push(outside_.take_first());
    }
    if (timer_has_come) queue_timer_task();
  }

  int shallowest_clamp_;
  int urgent_tasks_ = 0; // The scheduler's that wait, other than background ones.
  sorted_queue<int> by_rank_;
  buffer<task> ranked_;
  fifo<int> due_;
  instant due_since_{};
  bool is_first_due_timer_ = false;
  bool timer_task_is_queued_ = false;
};

} // namespace ctloop::detail
