// A window's event loop: one task, then all microtasks, and again. `next` and `take_turn` are the places to start.
#pragma once
#include <ctloop/loop/browser/task_queue.hpp>
#include <ctloop/loop/requests.hpp>

namespace ctloop::detail {

class browser_loop final : public browser_tasks {
public:
  constexpr browser_loop(const runtime_model& runtime, schedule& time) : browser_tasks(runtime, time) {}

  constexpr void start(callback entry, entry_kind /*kind*/) override {
    if (model->engine_count > 1 && clock->takes(detour::second_engine)) rules_ = &model->engines[engine_ = 1];
    entry_ = entry;
  }

  constexpr task next() override {
    while (true) {
      task found = no_task;
      if (entry_.code != none) {
        found = {entry_, queue::entry, none};
        entry_ = no_callback;
      } else if (events.depth > 0 && events.current_event().style == dispatch_style::report) {
        found = events.next_listener();
      } else if (observers_to_notify_.size != 0) {
        found = notify_next_observer();
      } else if (microtasks_.size != 0) {
        found = microtasks_.take();
        context = found.argument;
      } else {
        if (rejections_.first_unchecked < rejections_.count()) queue_rejection_report();
        if (!continue_task(found) && !take_turn(found)) return no_task;
      }
      if (found.work.code >= 0) return found;
      if (found.work.code != none) found = run_own_task(found);
      if (found.work.code >= 0) return found;
    }
  }

  /// Also for a listener of an event that a script dispatches: the dispatch goes on afterwards.
  constexpr void task_threw(int error) override {
    for (int level = 0; level < events.depth; ++level)
      if (events.event_at(level).style == dispatch_style::report) return;
    events.begin_dispatch({global_target, event_type::error, dispatch_style::report, error, none});
  }

  constexpr void module_settled(bool rejected, int reason) override {
    if (rejected && module_awaits) queue_microtask({module_failed_code, reason}, none);
    if (rejected && !module_awaits) task_threw(reason);
  }

  constexpr void track_handled(int ticket) override {
    if (rejections_.mark_handled(ticket)) enqueue_own({{handled_late_code, ticket}, queue::rejections, none});
  }

  constexpr int request_frame(callback work) {
    timing_matters = true;
    count_operation();
    if (!wants_frame_) {
      wants_frame_ = true;
      frame_wanted_since_ = clock->read_clock(occasion::request_made);
      frame_wanted_at_ = callbacks_run;
    }
    return frames_.add(*this, work);
  }
  constexpr void cancel_frame(int request) { frames_.cancel(*this, request); }

  /// A `timeout` of 0 is none.
  constexpr int request_idle(callback work, int timeout) {
    timing_matters = true;
    count_operation();
    const int id = idle_.add(*this, work);
    const browser_timers::timer expiry{{idle_timeout_code, id},   queue::idle, timeout, 0,     none,
                                       rules_->long_timer_leeway, instant{},   false,   false, true};
    idle_timeouts_.push(timeout > 0 ? add_timer(expiry, timeout) : none);
    return id;
  }

  constexpr void cancel_idle(int request) {
    if (idle_.is_waiting(request)) clear_idle_timeout(request);
    idle_.cancel(*this, request);
  }

  /// A real click, this long from now: a bubbling `click` event with this argument.
  constexpr void expect_click(int target, int argument, int delay) {
    clicks_.expect(*this, {{click_code, target}, queue::outside, argument}, delay);
  }

  constexpr int create_observer(callback work) { return observers_.push({work, false}); }

  /// The observer has a new record, which the interpreter keeps. One microtask serves all observers.
  constexpr void note_mutation(int observer) {
    observers_[observer].has_records = true;
    if (!notification_is_queued_) queue_microtask({notify_observers_code, none}, none);
    notification_is_queued_ = true;
  }

  /// takeRecords() and disconnect()
  constexpr void drop_records(int observer) { observers_[observer].has_records = false; }

  constexpr void post_window_message(int argument) {
    enqueue_own({{window_message_code, none}, queue::messages, argument});
  }

  constexpr int open_channel() override {
    const int first = ports_.create(events.create());
    ports_.create(events.create());
    deliveries_queued_.resize(ports_.count());
    return first;
  }

  constexpr void start_port(int port) override {
    ports_[port].started = true;
    queue_deliveries(port, false);
  }

  constexpr void post_message(int from_port, int argument) override {
    const int receiver = message_ports::peer_of(from_port);
    if (ports_[from_port].closed || ports_[receiver].closed) return;
    count_operation();
    ports_.put(receiver, argument);
    if (is_tracing) note(trace_kind::queued, queue::messages, {none, receiver});
    queue_deliveries(receiver, false);
  }

  constexpr void close_port(int port) override { ports_[port].closed = true; }

  constexpr void list_waiting(buffer<waiting_callback>& list) override {
    list_common(list);
    list_tasks(list);
    frames_.list_waiting(list, frame_wanted_at_);
    idle_.list_waiting(list);
    clicks_.list_waiting(list);
    for (const observer_record& observer : observers_)
      list.push({{observer.work, queue::mutation_observers, observer.has_records ? 1 : 0}, none});
  }

  constexpr wait_list awaited_things() override { return awaited_with(arrival::frame_among_tasks); }

  constexpr void archive(archiver auto& io) {
    archive_tasks(io);
    io(entry_.code, entry_.data, wants_frame_, frame_wanted_since_, frame_wanted_at_, frame_number_, delivering_port_,
       next_report_, reports_end_, is_reporting_, notification_is_queued_, module_awaits);
    frames_.archive(io);
    idle_.archive(io);
    clicks_.archive(io);
    io.each(idle_timeouts_);
    io.each(observers_);
    io.each(observers_to_notify_);
    io.each(deliveries_queued_);
  }

private:
  enum own_code : int {
    notify_observers_code = -4,
    window_message_code = -5,
    port_message_code = -6,
    report_rejections_code = -7,
    handled_late_code = -8,
    idle_timeout_code = -9,
    click_code = -10,
    module_failed_code = -11,
  };

  static constexpr int idle_priority = static_cast<int>(task_priority::background); // For a `yield` in such a callback.

  struct observer_record {
    callback work;
    bool has_records;
    constexpr void archive(archiver auto& io) { io(work.code, work.data, has_records); }
  };

  /// One task may hold several callbacks, with a microtask checkpoint after each. Returns false once it has ended.
  constexpr bool continue_task(task& found) {
    context = none;
    depth_ = 0;
    if (running_interval_ != none) end_interval_run();
    if (events.depth > 0) {
      found = events.next_listener();
    } else if (next_report_ < reports_end_) {
      report_next_rejection();
    } else if (settlement_.code != none) {
      queue_microtask(settlement_, none);
      settlement_ = no_callback;
    } else if (runs_due_timers_) {
      if (const int timer = next_due_timer(); timer != none) found = begin_timer(timer);
    } else if (phase_ == phase::rendering && frames_.batch_has_more()) {
      found = frames_.take_next();
      found.argument = frame_number_;
    } else if (const int port = delivering_port_; port != none) {
      delivering_port_ = none;
      queue_deliveries(port, rules_->port_queues_backlog_at_once);
    } else {
      return false;
    }
    return true;
  }

  /// Returns false if nothing is left to run or to wait for.
  constexpr bool take_turn(task& found) {
    begin_turn();
    // Most turns have nothing but tasks to choose from.
    if (clicks_.empty() && !wants_frame_) {
      if (!has_tasks()) return sleep(found);
      admit_due();
      return begin_task(found);
    }
    admit_due(); // A click or a frame can go ahead of a timer, however long that is overdue.
    if (!has_tasks()) return sleep(found);
    for (int index = 0; index < model->phase_count; ++index) {
      switch (phase_ = model->phases[index]) {
      case phase::input:
        if (clicks_.empty() || !clicks_.first_has_arrived(*clock, clock->read_clock(occasion::arrivals_checked))) break;
        found = clicks_.take_first();
        return true;
      case phase::rendering:
        if (!wants_frame_ || clock->lags({arrival::frame_among_tasks, frame_wanted_since_},
                                         clock->read_clock(occasion::arrivals_checked)))
          break;
        begin_frame();
        return true;
      case phase::task: return begin_task(found);
      default: break; // An idle period begins only when no task waits.
      }
    }
    return false;
  }

  constexpr bool begin_task(task& found) {
    phase_ = phase::task;
    found = take_task();
    if (found.source == queue::scheduler) begin_scheduler_task(found.argument);
    if (found.work.code == timer_code) found = begin_timer(found.argument);
    return true;
  }

  constexpr wait_list awaited_with(arrival frame_kind) {
    wait_list things;
    if (!clicks_.empty()) things.add(arrival::user_input, clicks_.first().since);
    if (timers_.by_deadline.first != none) things.add(arrival::timer, timers_.first_deadline());
    if (!outside_.empty()) things.add(arrival::outside_event, outside_.first().since);
    if (wants_frame_) things.add(frame_kind, frame_wanted_since_);
    return things;
  }

  constexpr bool sleep(task& found) {
    wait_list things = awaited_with(arrival::frame);
    if (idle_.waiting > 0 && (!wants_frame_ || clock->takes(detour::idle_before_frame)))
      things.add(arrival::idle_period, clock->read_clock(occasion::arrivals_checked));
    finished = things.size == 0;
    if (finished) return false;
    phase_ = phase::task;
    if (time_blocked != 0) ready_.note_sleep(*this);
    switch (things.items[clock->wait(things)].kind) {
    case arrival::user_input:
      phase_ = phase::input;
      found = clicks_.take_first();
      break;
    case arrival::frame: begin_frame(); break;
    case arrival::idle_period: found = take_idle_callback(); break;
    case arrival::outside_event: found = outside_.take_first(); break;
    default:
      admit_first_timer();
      admit_due();
      return begin_task(found);
    }
    admit_due(); // A timer that fell due meanwhile goes ahead of the tasks that this one queues.
    return true;
  }

  constexpr void begin_frame() {
    phase_ = phase::rendering;
    frames_.begin_batch();
    ready_.end_streak();
    wants_frame_ = false;
    frame_wanted_since_ = instant{};
    frame_wanted_at_ = none;
    ++frame_number_;
  }

  constexpr task take_idle_callback() {
    phase_ = phase::idle;
    context = idle_priority;
    idle_.begin_batch();
    idle_.batch_has_more();
    const task taken = idle_.take_next();
    clear_idle_timeout(taken.argument);
    return {taken.work, queue::idle, 0};
  }

  constexpr void clear_idle_timeout(int request) {
    if (idle_timeouts_[request] != none) clear_timer(idle_timeouts_[request]);
  }

  /// Returns the callback that the task comes down to, if there is just one.
  constexpr task run_own_task(task own) {
    const int subject = own.work.data;
    if (is_tracing && own.work.code != due_timers_code && own.work.code != idle_timeout_code)
      note(trace_kind::ran, own.source, own.work.code == port_message_code ? callback{none, subject} : own.work);
    switch (own.work.code) {
    case due_timers_code: begin_due_timers(); break;
    case module_failed_code: task_threw(subject); break;
    case idle_timeout_code: context = idle_priority; return {idle_.take(subject).work, queue::idle, 1};
    case notify_observers_code:
      notification_is_queued_ = false;
      for (int observer = 0; observer < observers_.size; ++observer)
        if (observers_[observer].has_records) observers_to_notify_.push(observer);
      break;
    case window_message_code: fire(global_target, event_type::message, own.argument); break;
    case port_message_code:
      --deliveries_queued_[subject];
      delivering_port_ = subject;
      if (const int message = ports_.take(subject); !ports_[subject].closed || rules_->closed_port_delivers_backlog)
        fire(ports_[subject].target, event_type::message, message);
      break;
    case report_rejections_code:
      next_report_ = subject;
      reports_end_ = own.argument;
      break;
    case handled_late_code:
      events.begin_dispatch(rejections_.event_for(subject, event_type::rejection_handled, dispatch_style::dom));
      break;
    default: events.begin_dispatch({subject, event_type::click, dispatch_style::bubbling, own.argument, none});
    }
    return no_task;
  }

  constexpr void fire(int target, int type, int argument) {
    events.begin_dispatch({target, type, dispatch_style::dom, argument, none});
  }

  constexpr void enqueue_own(task own) {
    timing_matters = true;
    if (is_tracing) note(trace_kind::queued, own.source, own.work);
    enqueue(own);
  }

  constexpr task notify_next_observer() {
    const int id = observers_to_notify_.take();
    if (!observers_[id].has_records) return no_task;
    observers_[id].has_records = false;
    return {observers_[id].work, queue::mutation_observers, id};
  }

  /// Only a port's first message joins the line at once. The rest wait until a handler has returned.
  constexpr void queue_deliveries(int port, bool whole_backlog) {
    timing_matters = true;
    int& queued = deliveries_queued_[port];
    if (!ports_[port].started || port == delivering_port_) return;
    for (; queued < ports_[port].waiting && (whole_backlog || queued == 0); ++queued)
      enqueue({{port_message_code, port}, queue::messages, none});
  }

  /// At the end of a checkpoint: one task for all the rejections since the last.
  constexpr void queue_rejection_report() {
    int& first = rejections_.first_unchecked;
    while (first < rejections_.count() && rejections_.is_handled(first)) ++first;
    if (first < rejections_.count())
      enqueue_own({{report_rejections_code, first}, queue::rejections, rejections_.count()});
    first = rejections_.count();
  }

  /// A handler that is added during the event, even from a microtask, is in time to spare `rejectionhandled`.
  constexpr void report_next_rejection() {
    is_reporting_ = !is_reporting_ && !rejections_.is_handled(next_report_);
    if (!is_reporting_) return rejections_.mark_reported(next_report_++);
    events.begin_dispatch(rejections_.event_for(next_report_, event_type::unhandled_rejection, dispatch_style::dom));
  }

  callback entry_ = no_callback;
  request_list frames_{queue::frames};
  bool wants_frame_ = false;
  instant frame_wanted_since_{};
  int frame_wanted_at_ = none;
  int frame_number_ = 0;
  request_list idle_{queue::idle};
  buffer<int> idle_timeouts_;
  outside_events clicks_{arrival::user_input};
  buffer<observer_record> observers_;
  fifo<int> observers_to_notify_;
  bool notification_is_queued_ = false;
  buffer<int> deliveries_queued_;
  int delivering_port_ = none;
  int next_report_ = 0;
  int reports_end_ = 0;
  bool is_reporting_ = false;
};

} // namespace ctloop::detail
