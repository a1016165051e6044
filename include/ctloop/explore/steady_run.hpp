// The run on the steady schedule. Every inquiry begins with it.
#pragma once
#include <ctloop/explore/outcome.hpp>
#include <ctloop/explore/steady_schedule.hpp>

namespace ctloop::detail {

template <guest Guest, event_loop Loop> class steady_run {
public:
  steady_schedule clock;
  machine<Guest, Loop> running;

  constexpr steady_run(const typename Guest::program& program, const runtime_model& model, const run_options& options)
      : running(program, model, clock, options), options_(options) {}

  /// Returns true at the end.
  constexpr bool advance(fuel& left) {
    const fuel before = left;
    if (running.advance(left, false) == pause::at_end) return true;
    spent_ += before - left;
    if (spent_ > options_.limit.run_fuel)
      running.loop.refused.raise(refusal_cause::too_long, name_of(running.last_source));
    return spent_ > options_.limit.run_fuel;
  }

  constexpr outcome result() {
    outcome found = outcome_of_run(running, options_.first_lines);
    found.needs_search = running.loop.needs_search() && !found.refused;
    return found;
  }

  constexpr void archive(archiver auto& io) {
    io(spent_);
    clock.archive(io);
    running.archive(io);
  }

private:
  run_options options_;
  long long spent_ = 0;
};

} // namespace ctloop::detail
