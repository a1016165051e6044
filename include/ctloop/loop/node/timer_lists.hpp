// Where Node keeps its timers: a first-in, first-out list for each delay, and those lists in order of expiry.
#pragma once
#include <ctloop/loop/schedule.hpp>
#include <ctloop/loop/task.hpp>
#include <ctloop/support/sorted_queue.hpp>

namespace ctloop::detail {

struct node_timer {
  callback work;
  long long list_key; // Equal for timers that share a list.
  int delay;
  int due_after; // One more than `delay` where Node 10 keeps a fraction.
  instant start;
  int queued_at;
  int list;
  int previous;
  int next;
  bool repeats;
  bool referenced;
  bool cleared;
  bool has_run;
  bool stands_alone; // It has a list to itself.

  constexpr void archive(archiver auto& io) {
    io(work.code, work.data, list_key, delay, due_after, start, queued_at, list, previous, next, repeats, referenced,
       cleared, has_run, stands_alone);
  }
};

class timer_lists {
public:
  buffer<node_timer> timers;
  sorted_queue<instant> by_expiry;
  int referenced = 0; // Waiting timers that keep the loop alive.

  [[nodiscard]] constexpr int head_of(int list) const { return lists_.items[list].first; }
  [[nodiscard]] constexpr int shared_list(long long key) const { return by_delay_.find(key); }
  [[nodiscard]] constexpr bool is_shared(int list) const { return by_delay_.holds(list); }

  constexpr int create_list(const node_timer& first_user, instant expiry, schedule& clock) {
    const int list = lists_.push({none, none});
    by_expiry.insert(list, expiry, clock);
    if (numeric_order by_number; !first_user.stands_alone) by_delay_.insert(list, first_user.list_key, by_number);
    return list;
  }

  constexpr void drop_list(int list) {
    by_expiry.erase(list);
    if (by_delay_.holds(list)) by_delay_.erase(list);
  }

  /// The list also goes behind all others of the same expiry.
  constexpr void postpone(int list, instant expiry, schedule& clock) {
    by_expiry.erase(list);
    by_expiry.insert(list, expiry, clock);
  }

  constexpr void append(int list, int id) {
    node_timer& timer = timers.items[id];
    ends& chain = lists_.items[list];
    timer.list = list;
    timer.previous = chain.last;
    (chain.last == none ? chain.first : timers.items[chain.last].next) = id;
    chain.last = id;
    if (timer.referenced) ++referenced;
  }

  constexpr void unlink(int id) {
    node_timer& timer = timers.items[id];
    if (timer.list == none) return;
    ends& chain = lists_.items[timer.list];
    (timer.previous == none ? chain.first : timers.items[timer.previous].next) = timer.next;
    (timer.next == none ? chain.last : timers.items[timer.next].previous) = timer.previous;
    if (timer.referenced) --referenced;
    timer.list = timer.previous = timer.next = timer.queued_at = none;
    timer.start = instant{};
  }

  constexpr void set_referenced(int id, bool wanted) {
    node_timer& timer = timers[id];
    if (timer.list != none && timer.referenced != wanted) referenced += wanted ? 1 : -1;
    timer.referenced = wanted;
  }

  constexpr void list_waiting(buffer<waiting_callback>& waiting) const {
    for (int list = by_expiry.first; list != none; list = by_expiry.next(list))
      for (int id = head_of(list); id != none; id = timers[id].next)
        waiting.push({{timers[id].work, queue::timers, timers[id].referenced ? 1 : 0},
                      timers[id].queued_at,
                      static_cast<long long>(timers[id].start + timers[id].due_after)});
  }

  constexpr void archive(archiver auto& io) {
    io(referenced);
    io.each(timers);
    io.each(lists_);
    by_expiry.archive(io);
    by_delay_.archive(io);
  }

private:
  struct ends {
    int first;
    int last;
    constexpr void archive(archiver auto& io) { io(first, last); }
  };

  buffer<ends> lists_;
  sorted_queue<long long> by_delay_;
};

} // namespace ctloop::detail
