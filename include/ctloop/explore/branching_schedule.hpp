// A schedule that keeps time symbolic, and goes one way at each question that time leaves open. Running the same
// stretch again after each `advance_to_next_branch` visits every combination of answers.
#pragma once
#include <ctloop/explore/zone.hpp>

namespace ctloop::detail {

class branching_schedule final : public slack_schedule {
public:
  zone readings;
  buffer<bool> answers; // To every question since `rewind`, open or not, if `keeps_answers`.
  bool keeps_answers = false;
  bool is_second_engine = false;
  int work_done = 0;

  constexpr branching_schedule(const slack& allowed, int max_readings)
      : slack_schedule(allowed, symbolic{0, 0}.as_instant()), max_readings_(max_readings) {}

  constexpr bool precedes(instant first, instant second) override {
    const auto [a, a_offset] = symbolic::of(first);
    const auto [b, b_offset] = symbolic::of(second);
    const word room = b_offset - a_offset;
    work_done += 30;
    if (readings.bounds.items[zone::cell(a, b)] <= room) return answer(true);
    if (readings.bounds.items[zone::cell(b, a)] < -room) return answer(false);
    const bool holds = !take_branch();
    work_done += 3 * (holds ? readings.require(a, b, room) : readings.require(b, a, -room - 1));
    return answer(holds);
  }

  constexpr bool takes(detour turn) override {
    return turn == detour::second_engine ? answer(is_second_engine) : choose();
  }

  [[nodiscard]] constexpr bool is_steady() const override { return false; }
  [[nodiscard]] constexpr long long elapsed() const override { return 0; }

  [[nodiscard]] constexpr int branches_taken() const { return position_; }
  [[nodiscard]] constexpr bool is_overfull() const { return readings.size >= max_readings_; }

  constexpr void rewind() {
    position_ = 0;
    answers.clear();
  }

  /// Returns false when all have been visited.
  constexpr bool advance_to_next_branch() {
    while (!branches_.empty() && branches_.back()) branches_.pop();
    if (!branches_.empty()) branches_.back() = true;
    return !branches_.empty();
  }

  constexpr void forget_branches() { branches_.clear(); }

  /// Saves the time of a state whose other parts `io` has just saved. The readings that those parts no longer hold
  /// are dropped, and the rest are numbered in order of appearance, so equal states are saved as equal words.
  /// Returns the number of readings, whose matrix comes last.
  constexpr int save_canonical(saver& io) {
    buffer<symbolic> kept;
    kept.push(symbolic::of(now_));
    kept.push(symbolic::of(limit_));
    buffer<int> new_number;
    new_number.resize(readings.size, none);
    for (const int position : io.relocations) {
      const symbolic old = symbolic::of(instant{io.words.items[position]});
      int& number = new_number.items[old.reading];
      if (number == none) number = kept.push({old.reading, 0});
      io.words.items[position] = static_cast<word>(symbolic{number, old.offset}.as_instant());
    }
    now_ = symbolic{0, 0}.as_instant();
    limit_ = symbolic{1, 0}.as_instant();
    archive_time(io);
    readings.project(kept, io.words);
    return kept.size;
  }

  constexpr void load_canonical(loader& io, int count) {
    archive_time(io);
    readings.load(io.next, count);
  }

  constexpr void archive_zone(archiver auto& io) {
    archive_time(io);
    readings.archive(io);
  }

  constexpr void archive_branches(archiver auto& io) {
    io(position_, is_second_engine);
    io.each(branches_);
    io.each(answers);
  }

private:
  constexpr instant choose_moment(const time_window& window) override {
    if (is_overfull()) return now_; // The search refuses at its next look.
    work_done += 80 + 3 * readings.size * (window.after_count + window.before_count);
    return readings.add_reading(window);
  }

  constexpr bool choose() override { return answer(take_branch()); }

  constexpr bool take_branch() {
    if (position_ == branches_.size) branches_.push(false);
    return branches_.items[position_++];
  }

  constexpr bool answer(bool given) {
    if (keeps_answers) answers.push(given);
    return given;
  }

  int max_readings_;
  buffer<bool> branches_;
  int position_ = 0;
};

} // namespace ctloop::detail
