// What Node and browsers have in common, as an interpreter sees it.
//
// The interpreter asks `next` for a task, runs it, and calls the host's other members as its script does.
// Values cross as opaque numbers: an `argument`, a `reason` or a `line` means something only to the interpreter.
#pragma once
#include <ctloop/loop/events.hpp>
#include <ctloop/loop/ports.hpp>
#include <ctloop/loop/rejections.hpp>
#include <ctloop/loop/schedule.hpp>
#include <ctloop/loop/trace.hpp>
#include <ctloop/support/refusal.hpp>

namespace ctloop::detail {

enum class entry_kind : unsigned char { script, module };

class host {
public:
  const runtime_model* model;
  schedule* clock;

  event_targets events;
  buffer<int> output;
  refusal refused;
  bool finished = false;
  int exit_status = 0;
  int context = none; // The running scheduler task's priority, which its continuations inherit.
  int callbacks_run = 0;
  int delays_passed = 0; // How often the run has let time pass for certain.
  int lines_printed = 0;
  long long time_blocked = 0;
  long long blocked_since_reading = 0; // How stale libuv's cached clock is.

  /// False while every schedule is sure to run the same callbacks in the same order, so that no search is needed.
  bool timing_matters = false;
  [[nodiscard]] constexpr bool needs_search() const { return timing_matters && !model->is_steady; }

  /// Set by the interpreter if its module has a top-level await anywhere. An error then takes one more job to come out.
  bool module_awaits = false;

  bool is_tracing = false;
  buffer<trace_event> trace;

  host(const host&) = delete;
  host& operator=(const host&) = delete;

  virtual constexpr void start(callback entry, entry_kind kind) = 0;

  /// The next task, or `no_task` between two turns and once `finished`. The task before has ended.
  virtual constexpr task next() = 0;

  /// The running task threw this, and has been unwound.
  virtual constexpr void task_threw(int error) = 0;

  /// The entry module's promise, once known: it is pending from `start` until this is called, in a reaction's job.
  virtual constexpr void module_settled(bool rejected, int reason) = 0;

  /// Takes the delay as the script gave it. Returns the timer's id, from 0.
  virtual constexpr int set_timer(callback work, double delay, bool repeats) = 0;
  virtual constexpr void clear_timer(int timer) = 0;

  /// Data or a connection that arrives this long from now.
  virtual constexpr void expect_outside_event(callback work, int delay) = 0;

  /// Returns the first port of a new pair. A message is a `message` event on `target_of_port`.
  virtual constexpr int open_channel() = 0;
  virtual constexpr void start_port(int port) = 0;
  virtual constexpr void post_message(int from_port, int argument) = 0;
  virtual constexpr void close_port(int port) = 0;
  [[nodiscard]] constexpr int target_of_port(int port) const { return ports_[port].target; }

  constexpr int track_rejection(int promise, int reason) { return rejections_.add(promise, reason); }
  virtual constexpr void track_handled(int ticket) = 0;

  /// `context`, as far as a promise job that never had to wait inherits it: a settled promise's reaction, or a
  /// thenable's call.
  virtual constexpr int context_if_settled() { return context; }

  /// Firefox makes no promise for a `then` or `catch` that is a statement, so it never looks at what they return.
  virtual constexpr bool drops_unused_promises() { return false; }

  /// Everything that has yet to run, in an order that does not depend on ids.
  virtual constexpr void list_waiting(buffer<waiting_callback>& list) = 0;

  /// What would wake the loop if it slept now.
  virtual constexpr wait_list awaited_things() = 0;

  constexpr void queue_microtask(callback work, int with_context) {
    microtasks_.push({work, queue::microtasks, with_context});
    if (is_tracing) note(trace_kind::queued, queue::microtasks, work);
  }

  constexpr void print(int line) {
    output.push(line);
    if (is_tracing) trace[note(trace_kind::printed, queue::entry, no_callback)].line = lines_printed;
    if (lines_printed++ == 0 && model->is_node()) clock->may_lose_time(occasion::first_log);
    if (--operations_left_ <= 0) grant_time_for_work();
  }

  constexpr void block_for(long long milliseconds) {
    if (milliseconds <= 0) return;
    clock->spend(milliseconds);
    if (model->node.sleeps_by_cached_clock) blocked_since_reading += milliseconds;
    time_blocked += milliseconds;
    ++delays_passed;
  }

  /// A script's own look at the clock.
  constexpr instant read_clock() {
    timing_matters = true;
    return clock->read_clock(occasion::script_reads_clock);
  }

  /// The script has found that the clock is not yet at `moment`. If it only keeps asking, time moves on to there.
  constexpr void await_clock(instant moment) {
    if (notes_clock_waits && (clock_awaited == no_moment || clock->precedes(moment, clock_awaited)))
      clock_awaited = moment;
  }
  static constexpr instant no_moment{};
  instant clock_awaited = no_moment; // The earliest, of those that were noted.
  bool notes_clock_waits = false;

  /// For a script that dispatches an event itself, after `events.begin_dispatch`. `no_task` ends that dispatch.
  constexpr task next_listener() {
    while (true) {
      const bool is_report = events.current_event().style == dispatch_style::report;
      const task listener = events.next_listener();
      if (listener.work.code != none && is_tracing) note(trace_kind::called, listener.source, listener.work);
      if (listener.work.code != none || !is_report) return listener;
    }
  }

  /// Work takes time. An interpreter calls this for each stretch of its own that is worth about one console.log.
  constexpr void count_operation() {
    if (--operations_left_ <= 0) grant_time_for_work();
  }

  /// For the trace: the running code has come to this place. Call it only while `is_tracing`.
  constexpr void note_site(int site) { trace[note(trace_kind::reached, queue::entry, no_callback)].site = site; }

  /// Returns the event's index. Call it only while `is_tracing`.
  constexpr int note(trace_kind kind, queue source, callback work, int delay = none) {
    return trace.push({kind, turn_, phase_, source, clock->elapsed(), work.code, work.data, none, delay, none});
  }

  /// Callbacks that all wait in one first-in, first-out line run in the same order whatever the clock does. `line`
  /// names the one that a callback joins: a timer's delay, or a negative number for anything else.
  constexpr void joins_line(long long line) {
    if (only_line_ != line && only_line_ != no_line) timing_matters = true;
    only_line_ = line;
  }
  static constexpr long long immediates_line = -1;

protected:
  constexpr host(const runtime_model& runtime, schedule& time)
      : model(&runtime), clock(&time), operations_left_(runtime.allowed_slack.operations_per_extra_ms) {}
  ~host() = default;

  constexpr void begin_turn() {
    // Only the trace shows the count, and it would keep the search from merging equal states.
    if (is_tracing) ++turn_;
  }

  constexpr void list_common(buffer<waiting_callback>& list) const {
    for (const task& microtask : microtasks_) list.push({microtask, none});
    ports_.list_waiting(list);
    rejections_.list_waiting(list);
    events.list_waiting(list);
  }

  constexpr void archive_common(archiver auto& io) {
    io(finished, exit_status, context, callbacks_run, delays_passed, timing_matters, lines_printed, operations_left_,
       clock_awaited, notes_clock_waits, only_line_, time_blocked, blocked_since_reading, turn_, phase_);
    events.archive(io);
    refused.archive(io);
    ports_.archive(io);
    rejections_.archive(io);
    io.each(output);
    io.each(trace);
    io.each(microtasks_);
  }

  fifo<task> microtasks_;
  message_ports ports_;
  rejection_tracker rejections_;
  phase phase_ = phase::entry;

private:
  static constexpr long long no_line = -2;

  constexpr void grant_time_for_work() {
    operations_left_ = model->allowed_slack.operations_per_extra_ms;
    clock->may_lose_time(occasion::work);
  }

  long long only_line_ = no_line;
  int operations_left_;
  int turn_ = 0;
};

} // namespace ctloop::detail
