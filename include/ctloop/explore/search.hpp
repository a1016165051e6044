// The search over all schedules. It runs the same machine as a steady run, on a schedule that branches.
//
// It goes breadth first, one task a layer, because two schedules can only meet again after the same number of tasks.
// From each saved state it runs one stretch, up to the next task, once for each combination of answers. A state that
// is alone in the search runs on, unsaved, for as long as nothing branches.
//
// Large zones are dear, so while only the steady order has been seen they are merged generously, into zones that
// allow a little too much. If no other order turns up even so, there is none. If one does, the search starts again.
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
    saver io;
    running_.archive(io);
    clock_.archive_zone(io);
    first_state_.swap(io.words);
    begin_pass();
  }

  /// Returns true at the end.
  constexpr bool advance(fuel& left) {
    while (left > 0) {
      if (findings_.is_settled || is_given_up_ || (!is_mid_stretch_ && !begin_stretch())) return true;
      // The schedule's work is only known afterwards, so the machine gets its fuel in small portions.
      constexpr fuel portion = 1000;
      fuel unused = portion;
      const pause paused = running_.advance(unused, true);
      if (clock_.is_overfull()) {
        give_up("clock readings to keep apart");
      } else if (paused == pause::at_end || (paused != pause::out_of_fuel && !runs_on(paused))) {
        end_stretch(paused == pause::at_end);
      }
      const int used = 50 + portion - unused + clock_.work_done + work_done_;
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
    io(spent_, layer_tasks_, current_, cursor_, is_mid_stretch_, is_repeating_, is_given_up_, may_widen_, has_widened_,
       pauses_passed_, pauses_allowed_, readings_allowed_);
    io.each(first_state_);
    findings_.archive(io);
    layers_[0].archive(io);
    layers_[1].archive(io);
    clock_.archive_branches(io);
    if (!is_mid_stretch_) return;
    clock_.archive_zone(io);
    running_.archive(io);
  }

private:
  static constexpr int no_limit = -1;
  static constexpr int large_zone = 32;

  /// A browser's two engines never meet, so each has a pass to itself.
  constexpr void begin_pass() {
    layers_[0].clear();
    layers_[1].clear();
    cursor_ = none;
    layer_tasks_ = 0;
    is_repeating_ = false;
    clock_.forget_branches();
    loader io{first_state_.items};
    running_.archive(io);
    clock_.archive_zone(io);
    save_state(findings::nothing_printed, none);
  }

  /// Loads the state to run from. Returns false if none is left.
  constexpr bool begin_stretch() {
    while (!is_repeating_ && !take_next_state()) {
      if (clock_.is_second_engine || running_.loop.model->engine_count < 2) return false;
      clock_.is_second_engine = true;
      begin_pass();
    }
    const saved_state& state = layers_[current_].states[cursor_];
    loader io{layers_[current_].words_of(state)};
    running_.archive(io);
    clock_.load_canonical(io, state.readings);
    clock_.rewind();
    layer_tasks_ = running_.tasks_run;
    const int room = (asked_.run.limit.clock_readings - state.readings) / 2;
    readings_allowed_ = state.readings + (room < 24 + state.readings / 2 ? room : 24 + state.readings / 2);
    pauses_passed_ = 0;
    is_mid_stretch_ = true;
    work_done_ += fuel_to_archive(state.size, state.readings);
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

  constexpr bool runs_on(pause paused) {
    // Turns without a task are few, so they are only worth a saved state once they have branched a lot.
    if (paused == pause::between_turns) return clock_.branches_taken() < 5;
    // Saving is also what drops dead readings, so even a lone state does it now and then.
    if (clock_.branches_taken() > 0 || pauses_passed_ == pauses_allowed_ || clock_.readings.size >= readings_allowed_)
      return false;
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
    if (printed != none && is_at_end) end_run(printed, path);
    if (printed != none && !is_at_end) save_state(printed, path);
    pauses_allowed_ = 0;
    is_repeating_ = clock_.advance_to_next_branch();
    if (has_widened_ && !findings_.has_only_steady_order()) start_again_exactly();
  }

  constexpr int take_output(int printed, int path) {
    buffer<int>& output = running_.loop.output;
    for (int i = 0; i < output.size && printed != none; ++i)
      printed = findings_.extend(printed, running_.interpreter.line(output.items[i]), path);
    work_done_ += 100 + 120 * output.size;
    output.clear();
    running_.interpreter.forget_lines();
    return printed;
  }

  constexpr void end_run(int printed, int path) {
    const host& loop = running_.loop;
    if (running_.has_enough_lines()) return findings_.end_at(printed, 0, path);
    if (!loop.refused) return findings_.end_at(printed, loop.exit_status, path);
    if (refusal& refused = findings_.found.refused; !refused) {
      refused = loop.refused;
      if (refused.cause == refusal_cause::endless) append(refused.subject, ", on some schedule");
    }
    is_given_up_ = asked_.goal != search_goal::given_order; // Another schedule may still print that order.
  }

  constexpr void save_state(int printed, int path) {
    const bool stays_in_layer = running_.tasks_run == layer_tasks_;
    frontier& layer = layers_[stays_in_layer ? current_ : 1 - current_];
    const int offset = layer.store.words.size;
    layer.store.relocations.clear();
    running_.archive(layer.store);
    const int readings = clock_.save_canonical(layer.store);
    const int size = layer.store.words.size - offset;
    // Part of a united zone is reached by other answers than those of its path.
    const int first_to_unite = asked_.keeps_schedules ? layer.states.size : stays_in_layer ? cursor_ + 1 : 0;
    const bool widens = may_widen_ && readings > large_zone && findings_.has_only_steady_order();
    const frontier::effect added =
        layer.add({printed, path, readings, size, offset, none, none, false, 0, nullptr}, first_to_unite, widens);
    has_widened_ = has_widened_ || added.has_widened;
    work_done_ += 2 * fuel_to_archive(size, readings) + added.work;
    if (layer.store.words.size > asked_.run.limit.saved_words) give_up("memory");
  }

  constexpr void start_again_exactly() {
    const outcome steady = static_cast<outcome&&>(findings_.found);
    findings_ = findings(asked_);
    findings_.begin_with(steady);
    may_widen_ = has_widened_ = is_given_up_ = clock_.is_second_engine = false;
    begin_pass();
  }

  static constexpr fuel fuel_to_archive(int size, int readings) { return 400 + 2 * size - readings * readings; }

  constexpr void give_up(text_view budget) {
    findings_.found.refused.raise(refusal_cause::too_many_schedules, budget);
    is_given_up_ = true;
  }

  inquiry asked_;
  branching_schedule clock_;
  machine<Guest, Loop> running_;
  findings findings_;
  buffer<word> first_state_;
  frontier layers_[2];

  long long spent_ = 0;
  int work_done_ = 0;
  int layer_tasks_ = 0;
  int current_ = 0;
  int cursor_ = none;
  bool is_mid_stretch_ = false;
  bool is_repeating_ = false; // The next stretch begins from the same state as the last.
  bool is_given_up_ = false;
  bool may_widen_ = true;
  bool has_widened_ = false;
  int pauses_passed_ = 0;
  int pauses_allowed_ = 0;
  int readings_allowed_ = 0;
};

} // namespace ctloop::detail
