// The search over all schedules. It runs the same machine as a steady run, on a schedule that branches.
//
// It goes breadth first, one task a layer, because two schedules can only meet again after the same number of tasks.
// From each saved state it runs one stretch, up to the next task, once for each combination of answers. A state that
// is alone in the search runs on, unsaved, for as long as nothing branches.
#pragma once
#include <ctloop/explore/branching_schedule.hpp>
#include <ctloop/explore/findings.hpp>
#include <ctloop/explore/frontier.hpp>

namespace ctloop::detail {

template <guest Guest, event_loop Loop> class search {
public:
  constexpr search(const typename Guest::program& program, const runtime_model& model, const inquiry& asked)
      : asked_(asked), clock_(model.allowed_slack, asked.run.limit.clock_readings),
        running_(program, model, clock_, {asked.run.limit, asked.run.first_lines, false}), findings_(asked) {
    clock_.keeps_answers = asked.keeps_schedules;
  }

  constexpr void begin_with(const outcome& steady) {
    findings_.begin_with(steady);
    save_state(findings::nothing_printed, none);
  }

  /// Returns true at the end.
  constexpr bool advance(fuel& left) {
    while (left > 0) {
      if (findings_.is_settled || is_given_up_ || (!is_mid_stretch_ && !begin_stretch())) return true;
      // The schedule's work is only known afterwards, so the machine gets its fuel in small portions.
      fuel portion = 1000;
      const pause paused = running_.advance(portion, true);
      if (clock_.is_overfull()) {
        give_up("clock readings that matter at one time");
      } else if (paused == pause::at_end || (paused != pause::out_of_fuel && !runs_on(paused))) {
        end_stretch(paused == pause::at_end);
      }
      const int used = 1050 - portion + clock_.work_done + work_done_;
      clock_.work_done = work_done_ = 0;
      left -= used;
      spent_ += used;
      if (spent_ > asked_.run.limit.search_fuel) give_up("steps");
      if (findings_.found.orders.size > asked_.run.limit.orders) give_up("distinct orders");
    }
    return false;
  }

  constexpr outcome result() {
    if (findings_.is_settled) findings_.found.refused = {};
    return static_cast<outcome&&>(findings_.found);
  }

  constexpr void archive(archiver auto& io) {
    io(spent_, layer_tasks_, current_, cursor_, is_mid_stretch_, is_repeating_, is_given_up_, pauses_passed_,
       pauses_allowed_, readings_at_start_);
    findings_.archive(io);
    layers_[0].archive(io);
    layers_[1].archive(io);
    clock_.archive(io);
    running_.archive(io);
  }

private:
  /// Loads the state to run from. Returns false if none is left.
  constexpr bool begin_stretch() {
    if (!is_repeating_ && !take_next_state()) return false;
    const saved_state& state = layers_[current_].states[cursor_];
    loader io{layers_[current_].words_of(state)};
    running_.archive(io);
    clock_.load_canonical(io, state.readings);
    clock_.rewind();
    layer_tasks_ = running_.tasks_run;
    readings_at_start_ = state.readings;
    pauses_passed_ = 0;
    is_mid_stretch_ = true;
    work_done_ += 150 + 2 * state.size;
    return true;
  }

  constexpr bool take_next_state() {
    do {
      if (++cursor_ == layers_[current_].states.size) {
        layers_[current_].clear();
        current_ = 1 - current_;
        cursor_ = 0;
        if (layers_[current_].states.empty()) return false;
      }
    } while (layers_[current_].states[cursor_].is_covered);
    pauses_allowed_ = is_alone() ? no_limit : 0;
    return true;
  }

  [[nodiscard]] constexpr bool is_alone() const {
    const buffer<saved_state>& states = layers_[current_].states;
    for (int id = cursor_ + 1; id < states.size; ++id)
      if (!states[id].is_covered) return false;
    return layers_[1 - current_].states.empty();
  }

  /// Saving is also what drops dead readings, so even a lone state does it now and then.
  constexpr bool runs_on(pause paused) {
    // Turns without a task are few, so they are only worth a saved state once they have branched a lot.
    if (paused == pause::between_turns) return clock_.branches_taken() < 5;
    const bool has_room = clock_.readings.size < readings_at_start_ + 16 + readings_at_start_ / 4;
    if (clock_.branches_taken() > 0 || pauses_passed_ == pauses_allowed_ || !has_room) return false;
    ++pauses_passed_;
    return true;
  }

  constexpr void end_stretch(bool is_at_end) {
    is_mid_stretch_ = false;
    if (clock_.branches_taken() > 0 && pauses_passed_ > 0) {
      // Each branch would run the whole stretch again, so run it once more and stop just short of the branching.
      pauses_allowed_ = pauses_passed_ - 1;
      clock_.forget_branches();
      is_repeating_ = true;
      return;
    }
    const saved_state from = layers_[current_].states[cursor_];
    const int path = findings_.follow(from.path, clock_.answers);
    const int printed = take_output(from.printed, path);
    if (printed != none) {
      if (!is_at_end) {
        save_state(printed, path);
      } else if (running_.loop.refused && !running_.has_enough_lines()) {
        if (!findings_.found.refused) findings_.found.refused = running_.loop.refused;
        is_given_up_ = asked_.goal != search_goal::given_order; // Another schedule may still print that order.
      } else {
        findings_.end_at(printed, running_.has_enough_lines() ? 0 : running_.loop.exit_status, path);
      }
    }
    pauses_allowed_ = 0;
    is_repeating_ = clock_.advance_to_next_branch();
  }

  constexpr int take_output(int printed, int path) {
    buffer<int>& output = running_.loop.output;
    for (int i = 0; i < output.size && printed != none; ++i)
      printed = findings_.extend(printed, running_.interpreter.line(output.items[i]), path);
    work_done_ += 50 + 60 * output.size;
    output.clear();
    running_.interpreter.forget_lines();
    return printed;
  }

  constexpr void save_state(int printed, int path) {
    frontier& layer = layers_[running_.tasks_run == layer_tasks_ ? current_ : 1 - current_];
    const int offset = layer.store.words.size;
    layer.store.relocations.clear();
    running_.archive(layer.store);
    const int readings = clock_.save_canonical(layer.store);
    const int size = layer.store.words.size - offset;
    // Half of a united zone is reached by other answers than its path's.
    const int first_to_unite = asked_.keeps_schedules         ? layer.states.size
                               : &layer == &layers_[current_] ? cursor_ + 1
                                                              : 0;
    work_done_ += 400 + 2 * size +
                  layer.add({printed, path, readings, size, offset, none, none, false, 0, nullptr}, first_to_unite);
    if (layer.store.words.size > asked_.run.limit.saved_words) give_up("memory");
  }

  constexpr void give_up(text_view budget) {
    findings_.found.refused.raise(refusal_cause::too_many_schedules, budget);
    is_given_up_ = true;
  }

  static constexpr int no_limit = -1;

  inquiry asked_;
  branching_schedule clock_;
  machine<Guest, Loop> running_;
  findings findings_;
  frontier layers_[2];

  long long spent_ = 0;
  int work_done_ = 0;
  int layer_tasks_ = 0;
  int current_ = 0;
  int cursor_ = none;
  bool is_mid_stretch_ = false;
  bool is_repeating_ = false; // The next stretch begins from the same state as the last.
  bool is_given_up_ = false;
  int pauses_passed_ = 0;
  int pauses_allowed_ = 0;
  int readings_at_start_ = 0;
};

} // namespace ctloop::detail
