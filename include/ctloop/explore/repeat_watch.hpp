// Notices a run that has come back to a state it was in. It is then spinning until something arrives, or endless.
#pragma once
#include <ctloop/explore/guest.hpp>

namespace ctloop::detail {

/// Looking at a whole state is dear, so it is done rarely: at ever longer gaps one callback is marked, and only when
/// that same callback comes again is the state compared (Brent's method).
class repeat_watch {
public:
  int next_look = first_gap; // In callbacks run.

  /// Call it before `next` runs, once `next_look` has come. A run that `only_needs_lines` may be endless.
  constexpr void look(host& loop, guest auto& interpreter, task next, int tasks_run, bool only_needs_lines,
                      fuel& left) {
    if (tries_left_ == 0 || loop.callbacks_run >= give_up_at_) return mark(loop, next);
    if (next.work.code != code_ || next.source != source_) return;

    buffer<waiting_callback> waiting;
    waiting.push({{next.work, next.source, next.source == queue::listeners ? next.argument : none}, none});
    loop.list_waiting(waiting);
    fingerprint hash;
    for (const waiting_callback& each : waiting) hash.add(static_cast<int>(each.waiting.source));
    const fuel cost = 20 * waiting.size + interpreter.describe(waiting, hash);
    left -= cost;
    if (gap_ < cost / 256) gap_ = cost / 256; // So that looking costs no more than the run between the looks.
    if (waiting.size > 1000) tries_left_ = 1; // A state this large is compared just once.

    const sighting now{hash.value,         deadlines_of(loop, waiting), loop.callbacks_run,   tasks_run,
                       loop.lines_printed, loop.delays_passed,          loop.clock->elapsed()};
    if (last_.callbacks == 0) {
      compare_with(loop, now);
    } else if (now.hash == last_.hash) {
      judge(loop, now, waiting, only_needs_lines);
    } else if (--tries_left_ == 0) {
      rest(loop);
    }
  }

  constexpr void archive(archiver auto& io) {
    io(next_look, gap_, give_up_at_, tries_left_, code_, source_, has_drifted_, last_.hash, last_.deadlines,
       last_.callbacks, last_.tasks, last_.lines, last_.delays, last_.elapsed);
  }

private:
  static constexpr int first_gap = 12;
  static constexpr int tries = 6;

  struct sighting {
    unsigned long long hash;
    unsigned long long deadlines;
    int callbacks;
    int tasks;
    int lines;
    int delays;
    long long elapsed;
  };

  /// Two intervals drift against each other, so a state may come back with another future. This says how the deadlines
  /// stand to the clock; where time is symbolic and there are several, it never says the same twice.
  static constexpr unsigned long long deadlines_of(host& loop, const buffer<waiting_callback>& waiting) {
    fingerprint hash;
    bool are_several = false;
    for (const waiting_callback& each : waiting) {
      if (each.queued_at == none) continue;
      are_several = are_several || each.waiting.work.code != waiting[0].waiting.work.code ||
                    each.waiting.work.data != waiting[0].waiting.work.data;
      if (each.due != 0) hash.add(each.due - loop.clock->elapsed());
    }
    if (!are_several) return 0;
    return loop.clock->is_steady() ? hash.value : static_cast<unsigned>(loop.callbacks_run);
  }

  constexpr void compare_with(host& loop, sighting first) {
    last_ = first;
    loop.notes_clock_waits = first.callbacks != 0;
    loop.clock_awaited = host::no_moment;
  }

  constexpr void mark(host& loop, task next) {
    if (tries_left_ != 0) return rest(loop);
    code_ = next.work.code;
    source_ = next.source;
    tries_left_ = tries;
    give_up_at_ = loop.callbacks_run + (gap_ < 64 ? gap_ : 64);
  }

  constexpr void rest(host& loop) {
    gap_ *= 2;
    next_look = loop.callbacks_run + gap_ + 1;
    forget(loop);
  }

  constexpr void forget(host& loop) {
    tries_left_ = give_up_at_ = code_ = 0;
    source_ = queue::entry;
    has_drifted_ = false;
    compare_with(loop, {});
  }

  constexpr void judge(host& loop, sighting now, const buffer<waiting_callback>& waiting, bool only_needs_lines) {
    const bool printed = now.lines != last_.lines;
    if (printed && only_needs_lines) return rest(loop);
    if (now.tasks == last_.tasks) return loop.refused.raise(refusal_cause::starving, name_of(source_));

    const bool watches_clock = loop.clock_awaited != host::no_moment;
    bool awaits_something = watches_clock;
    for (const waiting_callback& each : waiting)
      awaits_something = awaits_something || (each.queued_at != none && each.queued_at < last_.callbacks);
    if (!awaits_something) {
      if (now.deadlines == last_.deadlines) return loop.refused.raise(refusal_cause::endless, name_of(source_));
      return; // The deadlines may yet come round, before the watch gives up.
    }
    if (now.delays != last_.delays || now.elapsed != last_.elapsed) return rest(loop); // It gets there by itself.
    if (printed) return loop.refused.raise(refusal_cause::prints_while_spinning, name_of(source_));
    skip_spinning(loop, now, watches_clock);
  }

  /// First the wait may end anywhere within one more round. After that it must end.
  constexpr void skip_spinning(host& loop, sighting now, bool watches_clock) {
    schedule& clock = *loop.clock;
    const wait_list things = loop.awaited_things();
    if (things.size == 0 && !watches_clock) return rest(loop);
    instant end = watches_clock ? loop.clock_awaited : clock.latest(things.items[0]);
    for (int i = 0; i < things.size; ++i)
      if (const instant other = clock.latest(things.items[i]); !clock.precedes(end, other)) end = other;

    if (has_drifted_) {
      clock.spend_until(end);
      gap_ = first_gap;
      return forget(loop);
    }
    clock.spend_at_most_until(end);
    has_drifted_ = true;
    give_up_at_ = now.callbacks + 2 * (now.callbacks - last_.callbacks);
    tries_left_ = tries;
    now.elapsed = clock.elapsed();
    compare_with(loop, now);
  }

  int gap_ = first_gap;
  int give_up_at_ = 0;
  int tries_left_ = 0;
  int code_ = 0;
  queue source_ = queue::entry;
  bool has_drifted_ = false;
  sighting last_{};
};

} // namespace ctloop::detail
