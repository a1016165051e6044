// libuv's thread pool. A file operation is one job or several in a row; which poll sees a job is up to the schedule.
//
// No script sees an operation's inner jobs end, so they are not choices: each takes one poll, and leaves the last job
// the right to be slow in its place. That allows the same orders with far fewer states.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

class thread_pool {
public:
  struct operation {
    callback work;
    int inner_jobs;  // Still to come before the last.
    int spare_polls; // One for each inner job that could have been slow.
    int queued_at;
    instant submitted;
    long long blocked_before; // How long the thread had been blocked, in all, when an inner job was submitted.

    constexpr void archive(archiver auto& io) {
      io(work.code, work.data, inner_jobs, spare_polls, queued_at, submitted, blocked_before);
    }
  };

  fifo<operation> preparing; // At an inner job.
  fifo<operation> running;   // At the last job, in order of submission.
  fifo<operation> finished;  // In order of finishing.

  [[nodiscard]] constexpr bool is_idle() const {
    return preparing.size == 0 && running.size == 0 && finished.size == 0;
  }

  constexpr void submit(host& loop, operation job) {
    job.blocked_before = job.inner_jobs > 0 ? loop.time_blocked : 0;
    if (job.inner_jobs == 0) job.submitted = loop.clock->read_clock(occasion::request_made);
    (job.inner_jobs > 0 ? preparing : running).push(job);
  }

  [[nodiscard]] constexpr awaited oldest() const { return {arrival::pool_job, running.items[running.head].submitted}; }

  constexpr bool has_result(schedule& clock, instant now) {
    if (running.size == 0 || clock.lags(oldest(), now)) return false;
    if (running.front().spare_polls == 0 || !clock.precedes(clock.latest(oldest()), now) ||
        !clock.takes(detour::slow_inner_job))
      return true;
    operation late = running.take();
    --late.spare_polls;
    late.submitted = now;
    running.push(late);
    return has_result(clock, now);
  }

  /// Moves one last job to `finished`: any that has a thread, if those before it can be that slow.
  constexpr void finish_one(schedule& clock, int threads) {
    operation* const jobs = running.begin();
    int winner = 0;
    for (; winner + 1 < running.length(); ++winner) {
      // One with spare polls may not have reached the pool's queue yet.
      if (jobs[winner].spare_polls == 0 && --threads == 0) break;
      if (!clock.lags(oldest(), jobs[winner + 1].submitted)) break;
    }
    const callback work = jobs[winner].work;
    for (; winner > 0; --winner) jobs[winner] = jobs[winner - 1];
    running.take();
    finished.push({work, 0, 0, none, instant{}, 0});
  }

  constexpr void finish_inner_jobs(const host& loop) {
    while (preparing.size != 0) {
      operation job = preparing.take();
      if (loop.time_blocked - job.blocked_before < loop.model->allowed_slack.pool_job) ++job.spare_polls;
      finished.push(job);
    }
  }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (const operation& job : finished) list.push({{job.work, queue::files, job.inner_jobs}, none});
    for (const operation& job : preparing) list.push({{job.work, queue::files, job.inner_jobs}, job.queued_at});
    for (const operation& job : running) list.push({{job.work, queue::files, job.inner_jobs}, job.queued_at});
  }

  constexpr void archive(archiver auto& io) {
    io.each(preparing);
    io.each(running);
    io.each(finished);
  }
};

} // namespace ctloop::detail
