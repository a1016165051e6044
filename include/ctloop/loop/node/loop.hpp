// Node's event loop (uv_run). `run_phase` is the place to start reading.
#pragma once
#include <ctloop/loop/node/poll.hpp>
#include <ctloop/loop/node/process.hpp>

namespace ctloop::detail {

class node_loop final : public node_process {
public:
  constexpr node_loop(const runtime_model& runtime, schedule& time)
      : node_process(runtime, time), timers_(*this, runtime.node), poll_(*this, runtime.node) {}

  constexpr void start(callback entry, entry_kind kind) override {
    if (kind == entry_kind::script) {
      entry_ = entry;
      return;
    }
    // A module's body is a microtask, so its own microtasks come before its ticks.
    module_is_pending_ = true;
    queue_microtask(entry, none);
    drain_ = drain_stage::microtasks;
    for (int index = 0; rules_->module_runs_in_poll && index < model->phase_count; ++index)
      if (model->phases[index] == phase::poll) resume_in_poll(index);
  }

  constexpr task next() override {
    while (!finished && refused.cause == refusal_cause::none) {
      task found = no_task;
      if (events.depth > 0) {
        found = events.next_listener();
        if (found.work.code == none && owes_immediate_) add_empty_immediate();
      } else if (drain_ != drain_stage::off) {
        found = drain();
      } else if (life_ != life::looping) {
        found = run_outside_loop();
      } else {
        const progress made = run_phase();
        if (made.then_drain) drain_ = drain_stage::ticks;
        if (made.phase_ended && end_phase()) break;
        found = made.to_run;
      }
      if (found.work.code >= 0) {
        running_ = found.source;
        return found;
      }
      if (found.work.code != none) run_own_task(found);
    }
    return no_task;
  }

  /// The drain that was due is skipped, unless the throw came from within the microtask queue.
  constexpr void task_threw(int error) override {
    if (running_ == queue::listeners && listener_threw(error)) return;
    const bool goes_on =
        running_ == queue::microtasks || (running_ == queue::entry && rules_->drains_after_caught_throw);
    if (!goes_on) {
      drain_ = drain_stage::off;
      skipped_a_drain_ = rules_->drain != drain_point::after_phase;
      if (phase_ == phase::timers) timers_.restart_after_throw();
      if (phase_ == phase::poll) poll_.ports.interrupt(ports_);
      if (phase_ == phase::check) note_mishap(check_threw);
      if (running_ == queue::immediates && !immediates_.batch_has_more()) end_batch_after_throw();
    }
    raise_uncaught(error, none);
  }

  constexpr int set_timer(callback work, double delay, bool repeats) override {
    count_operation();
    return timers_.set(work, delay, repeats);
  }
  constexpr void clear_timer(int timer) override { timers_.clear(timer); }
  constexpr void refresh_timer(int timer) { timers_.refresh(timer); }
  constexpr void reference_timer(int timer, bool wanted) { timers_.set_referenced(timer, wanted); }
  [[nodiscard]] constexpr bool timer_is_referenced(int timer) const { return timers_.lists.timers[timer].referenced; }

  constexpr int set_immediate(callback work) {
    joins_line(immediates_line);
    count_operation();
    return immediates_.add(*this, work);
  }
  constexpr void clear_immediate(int immediate) {
    if (running_ != queue::immediates && immediates_.is_next_in_batch(immediate)) note_mishap(next_immediate_cleared);
    immediates_.cancel(*this, immediate);
  }
  constexpr void reference_immediate(int immediate, bool wanted) {
    timing_matters = true;
    immediates_.set_referenced(immediate, wanted);
  }
  [[nodiscard]] constexpr bool immediate_is_referenced(int immediate) const {
    return immediates_.is_referenced(immediate);
  }

  /// A file operation that takes this many pool jobs, one after another. The rules have the counts for readFile.
  constexpr void submit_file_operation(callback work, int jobs) {
    timing_matters = true;
    count_operation();
    poll_.pool.submit(*this, {work, jobs > 1 ? jobs - 1 : 0, 0, callbacks_run, instant{}, 0});
    if (is_tracing) note(trace_kind::queued, queue::files, work);
  }

  /// Before the promise of such an operation is settled. Node passes it through jobs of its own, which are not
  /// modelled, and which show only among the jobs that a caught throw has left waiting.
  constexpr void check_file_promise() {
    if (skipped_a_drain_ && has_work_to_drain())
      refused.raise(refusal_cause::not_modelled, "fs.promises after a caught throw");
  }

  constexpr void expect_outside_event(callback work, int delay) override {
    poll_.outside.expect(*this, {work, queue::outside, none}, delay);
  }

  /// A result that libuv knows at once but reports later, such as a failed connect.
  constexpr void add_pending_callback(callback work) { add_handle_callback(pending_, {work, queue::pending, none}); }
  constexpr void add_close_callback(callback work) { add_handle_callback(closing_, {work, queue::close, none}); }

  constexpr int open_channel() override { return poll_.ports.open(*this, ports_); }

  constexpr void start_port(int port) override {
    ports_[port].started = true;
    if (ports_[port].waiting > 0) poll_.ports.signal(ports_, port);
  }

  /// Node does this itself when a port gets its first message listener, or loses its last.
  constexpr void reference_port(int port, bool wanted) { poll_.ports.set_referenced(ports_, port, wanted); }

  /// A port's listener takes a MessageEvent, and not just the data.
  constexpr void expect_message_events() { poll_.ports.expect_message_events(); }

  constexpr void post_message(int from_port, int argument) override {
    poll_.ports.post(*this, ports_, from_port, argument);
  }

  constexpr void close_port(int port) override {
    if (ports_[port].closed) return;
    poll_.ports.begin_closing(ports_, port);
    closing_.push({{port_closed_code, port}, queue::close, none});
  }

  constexpr void list_waiting(buffer<waiting_callback>& list) override {
    list_process(list);
    for (const task& waiting : pending_) list.push({waiting, none});
    for (const task& waiting : closing_) list.push({waiting, none});
    timers_.lists.list_waiting(list);
    immediates_.list_waiting(list);
    poll_.list_waiting(list);
  }

  constexpr wait_list awaited_things() override { return poll_.awaited_things(timers_); }

  constexpr void archive(archiver auto& io) {
    archive_process(io);
    io(entry_.code, entry_.data, running_, phase_index_, stage_, is_first_turn_, batch_left_, pending_rounds_,
       mishaps_);
    timers_.archive(io);
    poll_.archive(io);
    immediates_.archive(io);
    io.each(pending_);
    io.each(closing_);
  }

private:
  enum class stage : unsigned char { beginning, under_way, after_batch, ending };
  enum mishap : unsigned char { check_threw = 1, next_immediate_cleared = 2 };
  static constexpr int port_closed_code = -4;

  constexpr progress run_phase() {
    if (stage_ == stage::ending) return phase_end;
    switch (phase_) {
    case phase::timers: return timers_.run_phase();
    case phase::pending: return run_pending();
    case phase::idle_prepare: return phase_end; // No script runs here.
    case phase::poll: return run_poll();
    case phase::check: return run_check();
    case phase::close: return run_close();
    default: return phase_end;
    }
  }

  /// Moves to the next phase. Returns whether a turn has ended.
  constexpr bool end_phase() {
    if (rules_->drain == drain_point::after_phase && stage_ != stage::ending) {
      drain_ = drain_stage::ticks;
      stage_ = stage::ending;
      return false;
    }
    stage_ = stage::beginning;
    const bool tests_life = rules_->tests_life_after_timers ? phase_ == phase::timers && !is_first_turn_
                                                            : phase_index_ + 1 == model->phase_count;
    if (tests_life && !is_alive()) {
      announce_before_exit();
      return false;
    }
    if (++phase_index_ == model->phase_count) {
      phase_index_ = 0;
      is_first_turn_ = false;
      begin_turn();
    }
    phase_ = model->phases[phase_index_];
    return phase_index_ == 0;
  }

  /// (uv__loop_alive)
  [[nodiscard]] constexpr bool is_alive() const {
    return timers_.lists.referenced > 0 || has_work_at_hand() || poll_.keeps_loop_alive();
  }

  /// While there is any, poll does not sleep.
  [[nodiscard]] constexpr bool has_work_at_hand() const {
    return immediates_.referenced > 0 || pending_.size != 0 || closing_.size != 0 || timers_.closes_a_handle;
  }

  constexpr progress run_pending() {
    if (stage_ == stage::beginning) batch_left_ = pending_.length();
    stage_ = stage::under_way;
    return batch_left_ > 0 ? take_pending() : phase_end;
  }

  constexpr progress take_pending() {
    --batch_left_;
    return {pending_.take(), rules_->drain != drain_point::after_phase, false};
  }

  constexpr progress run_poll() {
    if (skipped_a_drain_ && drains_of_its_own()) return drain_now;
    if (stage_ == stage::beginning) {
      poll_.begin_phase();
      poll_.gather(timers_, may_sleep());
      stage_ = stage::under_way;
    }
    while (stage_ == stage::under_way) {
      const progress made = poll_.deliver(ports_);
      // Only then does it show that an inner job, with its drain, may come in a later poll.
      if (skipped_a_drain_ && made.then_drain && made.to_run.work.code == none && clock->takes(detour::slow_inner_job))
        continue;
      if (!made.phase_ended) return made;
      poll_.ports.end_visit();
      if (!rules_->poll_waits_for_more || !gather_more()) stage_ = stage::after_batch;
    }
    if (batch_left_ == 0 && pending_.size != 0 && rules_->runs_pending_after_poll && pending_rounds_++ < 8)
      batch_left_ = pending_.length();
    if (batch_left_ > 0) return take_pending();
    pending_rounds_ = 0;
    poll_.begin_phase();
    return phase_end;
  }

  /// Node's own work in poll ends in a drain too, which shows only if a throw has left something to drain.
  constexpr bool drains_of_its_own() {
    skipped_a_drain_ = has_work_to_drain();
    // Since Node 12, its start-up leaves it such work for the first poll.
    const bool is_usual = is_first_turn_ && stage_ == stage::beginning && rules_->drains_after_caught_throw;
    if (!skipped_a_drain_ || is_usual == clock->takes(is_usual ? detour::no_own_work : detour::stray_wake_up))
      return false;
    if (stage_ == stage::beginning) poll_.ports.begin_visit(); // That work is served like a port, and ahead of all.
    return true;
  }

  constexpr bool may_sleep() {
    // An unreferenced immediate does not end the sleep, but something of Node's own may.
    return !has_work_at_hand() && is_alive() && !(immediates_.waiting > 0 && clock->takes(detour::stray_wake_up));
  }

  constexpr bool gather_more() {
    const bool timer_is_due =
        timers_.has_deadline() && clock->precedes(timers_.deadline(), timers_.read_clock(occasion::timers_checked));
    const bool is_interrupted = timer_is_due || has_work_at_hand() || ticks_.size != 0 || microtasks_.size != 0;
    return !poll_.is_full() && poll_.gather(timers_, !is_interrupted && may_sleep());
  }

  /// (CheckImmediate, processImmediate)
  constexpr progress run_check() {
    if (stage_ == stage::beginning) {
      stage_ = stage::after_batch;
      if (skipped_a_drain_ && rules_->drains_before_check) return drain_now;
    }
    if (stage_ == stage::after_batch) {
      if (immediates_.waiting == 0) return phase_end;
      immediates_.begin_batch();
      stage_ = stage::under_way;
    }
    mishaps_ = 0;
    if (immediates_.batch_has_more())
      return {immediates_.take_next(), rules_->drain == drain_point::after_callback, false};
    if (rules_->drain != drain_point::after_batch) return phase_end;
    stage_ = stage::ending;
    return drain_now;
  }

  /// After a throw Node resumes at the next immediate, and if that has been cleared it never gets further.
  constexpr void note_mishap(mishap noted) {
    mishaps_ |= noted;
    if (mishaps_ == (check_threw | next_immediate_cleared))
      refused.raise(refusal_cause::not_modelled, "a cleared immediate after a throw");
  }

  /// Where Node drains between immediates, it calls its immediate code again, and that takes a new batch.
  constexpr void end_batch_after_throw() {
    if (rules_->drain == drain_point::after_callback) stage_ = stage::after_batch;
    if (rules_->drain == drain_point::after_batch) stage_ = stage::ending;
  }

  /// (uv__run_closing_handles) Newest first.
  constexpr progress run_close() {
    if (stage_ == stage::beginning) {
      timers_.closes_a_handle = false;
      batch_left_ = closing_.size;
      stage_ = stage::under_way;
    }
    if (batch_left_ == 0) return phase_end;
    const task closed = closing_[--batch_left_];
    closing_.erase(batch_left_);
    return {closed, rules_->drain != drain_point::after_phase, false};
  }

  /// The entry script, and the way out (SpinEventLoop).
  constexpr task run_outside_loop() {
    if (entry_.code != none) {
      const task entry{entry_, queue::entry, none};
      entry_ = no_callback;
      drain_ = drain_stage::ticks;
      return entry;
    }
    if (life_ == life::exiting || life_ == life::aborting) {
      finished = true;
    } else if (is_alive()) {
      if (life_ == life::entering) clock->may_lose_time(occasion::start_up);
      enter_loop(0);
      is_first_turn_ = true;
    } else if (life_ == life::entering) {
      announce_before_exit();
    } else {
      announce_exit(life::exiting);
    }
    return no_task;
  }

  constexpr void enter_loop(int index) {
    life_ = life::looping;
    phase_index_ = index;
    phase_ = model->phases[index];
    begin_turn();
  }

  constexpr void resume_in_poll(int index) {
    enter_loop(index);
    stage_ = stage::after_batch;
  }

  constexpr void run_own_task(task own) {
    const int port = own.work.data;
    if (own.work.code == rethrow_code) {
      running_ = queue::ticks;
      task_threw(own.argument);
    } else if (own.work.code == port_closed_code) {
      poll_.ports.finish_closing(ports_, port);
      events.begin_dispatch({ports_[port].target, event_type::close, dispatch_style::dom, none, none});
    } else if (ports_[port].waiting == 0) {
      close_port(port);
    } else {
      poll_.ports.deliver(*this, ports_, port);
    }
  }

  constexpr void add_empty_immediate() {
    owes_immediate_ = false;
    immediates_.add(*this, no_callback);
  }

  constexpr void add_handle_callback(buffer<task>& list, task added) {
    timing_matters = true;
    count_operation();
    list.push(added);
    if (is_tracing) note(trace_kind::queued, added.source, added.work);
  }

  node_timers timers_;
  node_poll poll_;
  request_list immediates_{queue::immediates};
  fifo<task> pending_;
  buffer<task> closing_;

  callback entry_ = no_callback;
  queue running_ = queue::entry;
  int phase_index_ = 0;
  stage stage_ = stage::beginning;
  bool is_first_turn_ = false;
  unsigned mishaps_ = 0; // Since the last immediate began.
  int batch_left_ = 0;
  int pending_rounds_ = 0;
};

} // namespace ctloop::detail
