// A loop and an interpreter, run together on whatever schedule they are given.
#pragma once
#include <ctloop/explore/limits.hpp>
#include <ctloop/explore/repeat_watch.hpp>

namespace ctloop::detail {

template <class Loop>
concept event_loop = std::is_base_of_v<host, Loop>;

enum class pause : unsigned char {
  out_of_fuel,
  between_tasks, // The loop has just chosen a task.
  between_turns, // It has ended a turn.
  at_end,        // Finished, refused, or far enough.
};

template <guest Guest, event_loop Loop> class machine {
public:
  Loop loop;
  Guest interpreter;
  int tasks_run = 0;
  queue last_source = queue::entry; // Of a recent callback.

  constexpr machine(const typename Guest::program& program, const runtime_model& model, schedule& clock,
                    run_options options)
      : loop(model, clock), interpreter(program, loop), options_(options) {
    loop.is_tracing = options.traces;
  }

  constexpr pause advance(fuel& left, bool pauses_between_tasks) {
    if (!has_started_) interpreter.start();
    has_started_ = true;
    // A compiler reads a local faster than a member, and this loop turns once for each callback.
    const bool needs_closer_look = options_.traces || options_.first_lines != none;
    int next_look = 0;
    bool is_running = is_running_;
    is_running_ = false;
    while (left > 0) {
      if (is_running && !interpreter.run(left)) break;
      is_running = false;
      if (loop.refused.cause != refusal_cause::none || (needs_closer_look && has_enough_lines())) return pause::at_end;

      const task next = loop.next();
      left -= fuel_per_callback;
      if (next.work.code == none) {
        if (loop.finished) return pause::at_end;
        left -= fuel_per_turn;
        if (pauses_between_tasks) return pause::between_turns;
        continue;
      }
      if (loop.callbacks_run >= next_look || needs_closer_look) {
        next_look = look_at(next, left);
        if (loop.refused) return pause::at_end;
      }
      ++loop.callbacks_run;
      interpreter.begin(next);
      is_running = true;
      // Ticks and microtasks come first among the queues, and are no tasks.
      if (next.source >= queue::listeners && (++tasks_run, pauses_between_tasks)) {
        is_running_ = true;
        return pause::between_tasks;
      }
    }
    is_running_ = is_running;
    return loop.refused || has_enough_lines() ? pause::at_end : pause::out_of_fuel;
  }

  [[nodiscard]] constexpr bool has_enough_lines() const {
    // A scenario that was refused before it began has no first lines, not even none.
    return options_.first_lines != none && loop.lines_printed >= options_.first_lines &&
           (loop.callbacks_run > 0 || !loop.refused);
  }

  constexpr void archive(archiver auto& io) {
    io(tasks_run, last_source, has_started_, is_running_);
    watch_.archive(io);
    loop.archive(io);
    interpreter.archive(io);
  }

private:
  static constexpr fuel fuel_per_callback = 70;
  static constexpr fuel fuel_per_turn = 150;

  /// Returns how many callbacks may have run before the next look.
  constexpr int look_at(task next, fuel& left) {
    const int limit = options_.limit.callbacks;
    if (loop.callbacks_run >= watch_.next_look)
      watch_.look(loop, interpreter, next, tasks_run, options_.first_lines != none, left);
    if (loop.callbacks_run >= limit) loop.refused.raise(refusal_cause::too_long, name_of(next.source));
    if (loop.is_tracing) loop.note(trace_kind::ran, next.source, next.work);
    left -= fuel_per_callback;
    last_source = next.source;
    return watch_.next_look < limit ? watch_.next_look : limit;
  }

  run_options options_;
  repeat_watch watch_;
  bool has_started_ = false;
  bool is_running_ = false;
};

} // namespace ctloop::detail
