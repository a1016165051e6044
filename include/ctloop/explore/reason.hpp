// Why a schedule prints what it does, in words.
#pragma once
#include <ctloop/explore/outcome.hpp>
#include <ctloop/explore/replay_schedule.hpp>

namespace ctloop::detail {

class reason_writer {
public:
  buffer<char> text;

  constexpr explicit reason_writer(const outcome& replayed) : run_(&replayed) {}

  constexpr void describe(const departure& what) {
    if (!text.empty()) write("; ");
    switch (what.kind) {
    case departure_kind::stall: return describe_stall(what);
    case departure_kind::took_detour: return describe_detour(what);
    case departure_kind::came_late:
    case departure_kind::came_early:
      write(subject_of(what.thing));
      write(what.kind == departure_kind::came_late ? " came late" : " came early");
      write_last_line(what.trace_position);
    }
  }

private:
  static constexpr text_view subject_of(arrival thing) {
    switch (thing) {
    case arrival::timer:
    case arrival::timer_thread: return "a timer";
    case arrival::pool_job: return "the result of a file operation";
    case arrival::outside_event: return "an I/O event";
    case arrival::user_input: return "the click";
    case arrival::frame:
    case arrival::frame_among_tasks: return "the frame";
    case arrival::idle_period: break;
    }
    return "the idle period";
  }

  constexpr void describe_stall(const departure& stall) {
    if (stall.milliseconds == 1) {
      write("the clock ticked");
    } else {
      append_number(text, stall.milliseconds);
      write(" ms passed");
    }
    if (stall.before == occasion::timer_set) {
      write_timer_position(stall.trace_position);
    } else {
      write(stall.during == occasion::start_up           ? " before the loop started"
            : stall.before == occasion::wake_up          ? " before the loop woke"
            : stall.before == occasion::timers_checked   ? " before the loop looked at its timers"
            : stall.before == occasion::timer_run        ? " around a timer's callback"
            : stall.before == occasion::request_made     ? " before a request was made"
            : stall.before == occasion::arrivals_checked ? " before the loop looked for events"
            : stall.before == occasion::busy_wait        ? " in a wait that spins"
                                                         : " before the script read the clock");
      if (stall.during != occasion::start_up) write_last_line(stall.trace_position);
    }
    if (stall.milliseconds == 1) return;
    if (stall.during == occasion::first_log) write(" (Node's first console.log is slow)");
    if (stall.during == occasion::first_channel) write(" (Node's first MessageChannel is slow)");
    if (stall.during == occasion::first_message) write(" (Node's first message is slow)");
  }

  constexpr void describe_detour(const departure& what) {
    switch (what.turn) {
    case detour::second_engine: return write("the engine is Firefox");
    case detour::stray_wake_up: return write("Node woke for reasons of its own");
    case detour::idle_before_frame: return write("the browser did not wait for the frame to be idle");
    case detour::browsers_own_tasks: return write("the browser's own tasks changed whose turn it was");
    case detour::no_own_work: return write("Node had no work of its own in the first poll");
    case detour::timer_a_moment_off: return write("a timer was a fraction of a millisecond short of due");
    case detour::slow_inner_job: return write("a file took one more turn to read");
    case detour::clock_out_of_phase: return write("the script's clock was out of step with the loop's");
    }
  }

  /// Counts every setting of a timer, an interval's next run too.
  constexpr void write_timer_position(int position) {
    int timers = 0;
    bool follows_another = false;
    for (int i = 0; i < position; ++i) {
      const trace_event& event = run_->trace[i];
      const bool sets_timer = event.kind == trace_kind::queued && event.source == queue::timers;
      timers += sets_timer ? 1 : 0;
      follows_another = sets_timer || (follows_another && event.kind != trace_kind::ran);
    }
    write(follows_another ? " between the " : " before the ");
    if (follows_another) {
      write_ordinal(timers);
      write(" and the ");
    }
    write_ordinal(timers + 1);
    write(" setTimeout");
  }

  constexpr void write_ordinal(int number) {
    constexpr const char* words[] = {"first", "second",  "third",  "fourth", "fifth",
                                     "sixth", "seventh", "eighth", "ninth"};
    if (number <= 9) return write(words[number - 1]);
    append_number(text, number);
    const int last = number / 10 % 10 == 1 ? 0 : number % 10;
    write(last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
  }

  constexpr void write_last_line(int position) {
    while (--position >= 0 && run_->trace[position].kind != trace_kind::printed) {
    }
    if (position < 0 || run_->trace[position].line >= run_->orders[0].line_count) return;
    write(", after \"");
    write(run_->line(0, run_->trace[position].line));
    write("\"");
  }

  constexpr void write(text_view words) { append(text, words); }

  const outcome* run_;
};

inline constexpr text_view steady_reason =
    "the steady schedule: code takes no time, and everything comes when it is due";

constexpr buffer<char> reason_for(const outcome& replayed, const buffer<departure>& departures, bool is_node) {
  reason_writer writer(replayed);
  for (const departure& each : departures) writer.describe(each);
  if (departures.empty())
    append(writer.text, is_node ? "the clock did not tick before the loop started" : "nothing was late");
  return writer.text;
}

} // namespace ctloop::detail
