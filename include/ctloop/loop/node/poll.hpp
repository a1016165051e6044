// The poll phase (uv__io_poll): Node sleeps here, and hears of files, outside events and messages.
#pragma once
#include <ctloop/loop/node/ports.hpp>
#include <ctloop/loop/node/progress.hpp>
#include <ctloop/loop/node/thread_pool.hpp>
#include <ctloop/loop/node/timers.hpp>
#include <ctloop/loop/outside_events.hpp>

namespace ctloop::detail {

class node_poll {
public:
  thread_pool pool;
  outside_events outside;
  node_ports ports;

  /// Marks, among the ready events, the one descriptor that the pool and all ports share.
  static constexpr int async_code = -2;
  /// Marks a task that is a port's turn to deliver a message, or to close.
  static constexpr int port_code = -3;

  constexpr node_poll(host& loop, const node_rules& rules) : loop_(&loop), rules_(&rules) {}

  [[nodiscard]] constexpr bool keeps_loop_alive() const {
    return !pool.is_idle() || !outside.empty() || ports.referenced > 0;
  }

  [[nodiscard]] constexpr wait_list awaited_things(const node_timers& timers) const {
    wait_list things;
    if (pool.running.size != 0) things.add(arrival::pool_job, pool.oldest().since);
    if (!outside.empty()) things.add(arrival::outside_event, outside.first().since);
    if (timers.has_deadline()) things.add(arrival::timer, timers.wake_time());
    return things;
  }

  constexpr void begin_phase() { events_taken_ = 0; }
  [[nodiscard]] constexpr bool is_full() const { return events_taken_ >= rules_->max_poll_events; }

  /// Takes the events that are ready, after a sleep if the loop has nothing else to do. Returns whether there are any.
  constexpr bool gather(node_timers& timers, bool may_sleep) {
    const bool is_signalled = ports.signalled > 0 || pool.preparing.size != 0;
    const arrival woken_by = may_sleep && !is_signalled ? sleep(timers) : arrival::timer;
    if (rules_->sleeps_by_cached_clock && timers.has_deadline()) timers.read_clock(occasion::arrivals_checked);
    if (pool.running.size == 0 && outside.empty()) {
      if (is_signalled) add_ready({{async_code, none}, queue::files, none});
      return is_signalled;
    }

    schedule& clock = *loop_->clock;
    const instant now = clock.read_clock(occasion::arrivals_checked);
    job_is_ready_ = woken_by == arrival::pool_job || pool.has_result(clock, now);
    bool async_is_ready = job_is_ready_ || is_signalled;
    for (bool is_known = woken_by == arrival::outside_event; !is_full(); is_known = false) {
      if (!is_known && !outside.first_has_arrived(clock, now)) break;
      // Descriptors are served in the order in which they became ready.
      if (async_is_ready && !(job_is_ready_ && clock.lags(pool.oldest(), outside.first().since))) {
        add_ready({{async_code, none}, queue::files, none});
        async_is_ready = false;
      }
      if (!is_full()) add_ready(outside.take_first());
    }
    if (async_is_ready && !is_full()) add_ready({{async_code, none}, queue::files, none});
    return ready_.size != 0;
  }

  /// The next of the events that were gathered.
  constexpr progress deliver(message_ports& messages) {
    const bool drains = rules_->drain != drain_point::after_phase;
    if (!in_async_ && ready_.size != 0) {
      const task ready = ready_.take();
      if (ready.work.code != async_code) return {ready, drains, false};
      collect_jobs();
      ports.begin_visit();
      in_async_ = true;
    }
    if (!in_async_) return phase_end;
    if (pool.finished.size != 0) {
      thread_pool::operation done = pool.finished.take();
      if (done.inner_jobs-- == 0) return {{done.work, queue::files, none}, drains, false};
      pool.submit(*loop_, done);
      return {no_task, drains, false};
    }
    const int port = ports.next_busy_port(messages);
    in_async_ = port != none;
    return in_async_ ? progress{{{port_code, port}, queue::messages, none}, drains, false}
                     : progress{no_task, false, false};
  }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (const task& ready : ready_) list.push({ready, none});
    pool.list_waiting(list);
    outside.list_waiting(list);
  }

  constexpr void archive(archiver auto& io) {
    io(events_taken_, job_is_ready_, in_async_);
    io.each(ready_);
    pool.archive(io);
    outside.archive(io);
    ports.archive(io);
  }

private:
  constexpr arrival sleep(const node_timers& timers) {
    const wait_list things = awaited_things(timers);
    if (things.size != 0) return things.items[loop_->clock->wait(things)].kind;
    loop_->refused.raise(refusal_cause::waits_for_ever, "an open MessagePort");
    return arrival::timer;
  }

  constexpr void add_ready(task ready) {
    ready_.push(ready);
    ++events_taken_;
  }

  /// (uv__work_done) One batch: a job that is submitted from here on waits for a later poll.
  constexpr void collect_jobs() {
    collect_last_jobs();
    pool.finish_inner_jobs(*loop_);
  }

  constexpr void collect_last_jobs() {
    if (pool.running.size == 0) return;
    schedule& clock = *loop_->clock;
    const instant now = clock.read_clock(occasion::arrivals_checked);
    for (bool more = job_is_ready_ || pool.has_result(clock, now); more;) {
      pool.finish_one(clock, rules_->pool_threads);
      more = !rules_->poll_waits_for_more && pool.has_result(clock, now);
    }
    job_is_ready_ = false;
  }

  host* loop_;
  const node_rules* rules_;
  fifo<task> ready_;
  int events_taken_ = 0;
  bool job_is_ready_ = false;
  bool in_async_ = false;
};

} // namespace ctloop::detail
