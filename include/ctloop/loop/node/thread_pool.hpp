// libuv's thread pool. A file operation is one job or several in a row; which poll sees a job is up to the schedule.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

class thread_pool {
public:
  struct operation {
    callback work;
    int jobs_left;
    int queued_at;
    instant submitted;
    constexpr void archive(archiver auto& io) { io(work.code, work.data, jobs_left, queued_at, submitted); }
  };

  fifo<operation> running;  // In order of submission.
  fifo<operation> finished; // In order of finishing.

  constexpr void submit(schedule& clock, operation job) {
    job.submitted = clock.read_clock(occasion::request_made);
    running.push(job);
  }

  [[nodiscard]] constexpr awaited oldest() const { return {arrival::pool_job, running.items[running.head].submitted}; }

  [[nodiscard]] constexpr bool has_result(schedule& clock, instant now) const {
    return running.size != 0 && !clock.lags(oldest(), now);
  }

  /// Moves one job to `finished`: any that has a thread, if all those before it can be that slow.
  constexpr void finish_one(schedule& clock, int threads) {
    operation* const jobs = running.begin();
    int winner = 0;
    while (winner + 1 < threads && winner + 1 < running.length() && clock.lags(oldest(), jobs[winner + 1].submitted))
      ++winner;
    operation done = jobs[winner];
    for (; winner > 0; --winner) jobs[winner] = jobs[winner - 1];
    running.take();
    done.submitted = instant{};
    --done.jobs_left;
    finished.push(done);
  }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (const operation& job : finished) list.push({{job.work, queue::files, job.jobs_left}, none});
    for (const operation& job : running) list.push({{job.work, queue::files, job.jobs_left}, job.queued_at});
  }

  constexpr void archive(archiver auto& io) {
    io.each(running);
    io.each(finished);
  }
};

} // namespace ctloop::detail
