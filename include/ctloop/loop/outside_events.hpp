// Events that the world sends at a given time: data, connections, clicks. They arrive in the order of those times.
#pragma once
#include <ctloop/loop/host.hpp>
#include <ctloop/support/sorted_queue.hpp>

namespace ctloop::detail {

class outside_events {
public:
  constexpr explicit outside_events(arrival kind = arrival::outside_event) : kind_(kind) {}

  [[nodiscard]] constexpr bool empty() const { return by_time_.first == none; }
  [[nodiscard]] constexpr awaited first() const { return {kind_, by_time_.key_of(by_time_.first)}; }

  constexpr void expect(host& loop, task handler, int delay) {
    loop.timing_matters = true;
    const instant sent = loop.clock->read_clock(occasion::request_made) + (delay < 0 ? 0 : delay);
    by_time_.insert(events_.push({handler, loop.callbacks_run}), sent, *loop.clock);
    if (loop.is_tracing) loop.note(trace_kind::queued, handler.source, handler.work, delay);
  }

  [[nodiscard]] constexpr bool first_has_arrived(schedule& clock, instant now) const {
    return !empty() && !clock.lags(first(), now);
  }

  constexpr task take_first() { return events_[by_time_.take_first()].handler; }

  constexpr void list_waiting(buffer<waiting_callback>& list) const {
    for (int id = by_time_.first; id != none; id = by_time_.next(id))
      list.push({events_[id].handler, events_[id].queued_at});
  }

  constexpr void archive(archiver auto& io) {
    by_time_.archive(io);
    io.each(events_);
  }

private:
  struct expected {
    task handler;
    int queued_at;
    constexpr void archive(archiver auto& io) {
      handler.archive(io);
      io(queued_at);
    }
  };

  arrival kind_;
  sorted_queue<instant> by_time_;
  buffer<expected> events_;
};

} // namespace ctloop::detail
