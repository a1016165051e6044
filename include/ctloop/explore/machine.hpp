// A loop and an interpreter, run together on whatever schedule they are given.
#pragma once
#include <ctloop/explore/limits.hpp>
#include <ctloop/explore/repeat_watch.hpp>

namespace ctloop::detail {

template <class Loop>
concept event_loop = std::is_base_of_v<host, Loop>;

enum class pause : unsigned char {
  out_of_fuel,
  between_tasks, // The loop has just chosen a task, or ended a turn.
  at_end,        // Finished, refused, or far enough.
};

template <guest Guest, event_loop Loop> class machine {
public:
  Loop loop;
  Guest interpreter;
  int tasks_run = 0;
  queue last_source = queue::entry;

  constexpr machine(const typename Guest::program& program, const runtime_model& model, schedule& clock,
                    run_options options)
      : loop(model, clock), interpreter(program, loop), options_(options) {
    loop.is_tracing = options.traces;
  }

  constexpr pause advance(fuel& left, bool pauses_between_tasks) {
    if (!has_started_) interpreter.start();
    has_started_ = true;
    while (left > 0) {
      if (is_running_) is_running_ = !interpreter.run(left);
      if (loop.refused.cause != refusal_cause::none || (options_.first_lines != none && has_enough_lines()))
        return pause::at_end;
      if (is_running_) break;

      const task next = loop.next();
      left -= fuel_per_callback;
      if (next.work.code == none) {
        if (loop.finished) return pause::at_end;
        left -= fuel_per_turn;
        if (pauses_between_tasks) return pause::between_tasks;
        continue;
      }
      if (loop.callbacks_run >= watch_.next_look)
        watch_.look(loop, interpreter, next, tasks_run, options_.first_lines != none, left);
      if (++loop.callbacks_run > options_.limit.callbacks)
        loop.refused.raise(refusal_cause::too_long, name_of(next.source));
      if (loop.refused.cause != refusal_cause::none) return pause::at_end;
      if (loop.is_tracing) loop.note(trace_kind::ran, next.source, next.work);
      interpreter.begin(next);
      is_running_ = true;
      last_source = next.source;
      if (next.source >= queue::listeners) {
        ++tasks_run;
        if (pauses_between_tasks) return pause::between_tasks;
      }
    }
    return pause::out_of_fuel;
  }

  [[nodiscard]] constexpr bool has_enough_lines() const {
    return options_.first_lines != none && loop.lines_printed >= options_.first_lines;
  }

  constexpr void archive(archiver auto& io) {
    io(tasks_run, last_source, has_started_, is_running_);
    watch_.archive(io);
    loop.archive(io);
    interpreter.archive(io);
  }

private:
  static constexpr fuel fuel_per_callback = 120;
  static constexpr fuel fuel_per_turn = 150;

  run_options options_;
  repeat_watch watch_;
  bool has_started_ = false;
  bool is_running_ = false;
};

} // namespace ctloop::detail
