// Callbacks that run in the order of their requests and can be cancelled: immediates, frame and idle callbacks.
#pragma once
#include <ctloop/loop/host.hpp>

namespace ctloop::detail {

class request_list {
public:
  int waiting = 0;
  int referenced = 0; // Those of `waiting` that keep Node alive.

  constexpr explicit request_list(queue source) : source_(source) {}

  constexpr int add(host& loop, callback work) {
    ++waiting;
    ++referenced;
    if (loop.is_tracing && work.code != none) loop.note(trace_kind::queued, source_, work);
    return requests_.push({work, true, true});
  }

  constexpr void cancel(host& loop, int id) {
    if (!is_waiting(id)) return;
    const task cancelled = take(id);
    if (loop.is_tracing) loop.note(trace_kind::cancelled, source_, cancelled.work);
  }

  [[nodiscard]] constexpr bool is_waiting(int id) const {
    return id >= 0 && id < requests_.size && requests_[id].waits;
  }
  [[nodiscard]] constexpr bool is_referenced(int id) const { return requests_[id].waits && requests_[id].referenced; }

  constexpr void set_referenced(int id, bool wanted) {
    if (!is_waiting(id) || requests_[id].referenced == wanted) return;
    requests_[id].referenced = wanted;
    referenced += wanted ? 1 : -1;
  }

  /// A batch is what waits now. Later requests belong to the next.
  constexpr void begin_batch() { batch_end_ = requests_.size; }

  constexpr bool batch_has_more() {
    while (next_ < batch_end_ && !requests_.items[next_].waits) ++next_;
    return next_ < batch_end_;
  }

  constexpr bool is_next_in_batch(int id) { return batch_has_more() && next_ == id; }

  /// Only after `batch_has_more`.
  constexpr task take_next() { return take(next_++); }

  constexpr task take(int id) {
    request& taken = requests_.items[id];
    taken.waits = false;
    --waiting;
    if (taken.referenced) --referenced;
    return {taken.work, source_, id};
  }

  constexpr void list_waiting(buffer<waiting_callback>& list, int queued_at = none) const {
    for (int id = next_; id < requests_.size; ++id)
      if (requests_[id].waits) list.push({{requests_[id].work, source_, requests_[id].referenced ? 1 : 0}, queued_at});
  }

  constexpr void archive(archiver auto& io) {
    io(waiting, referenced, next_, batch_end_);
    io.each(requests_);
  }

private:
  struct request {
    callback work;
    bool waits;
    bool referenced;
    constexpr void archive(archiver auto& io) { io(work.code, work.data, waits, referenced); }
  };

  queue source_;
  buffer<request> requests_;
  int next_ = 0;
  int batch_end_ = 0;
};

} // namespace ctloop::detail
