// Turns the answers that led a search to an order into one concrete schedule, with every moment as early as it can be.
#pragma once
#include <ctloop/explore/zone.hpp>

namespace ctloop {

/// One schedule, which `replay` follows: a number for each choice in turn. For a moment it is how many milliseconds
/// later it comes than it could; for any other choice, 0 or 1. Choices past the end are 0.
struct fixed_schedule {
  bool is_steady = true;
  detail::buffer<int> choices;
};

namespace detail {

/// Repeats the answers, and writes down what they demand of each reading. Unlike a zone, it forgets no reading.
class witness_schedule final : public slack_schedule {
public:
  constexpr witness_schedule(const slack& allowed, const bool* answers, int count)
      : slack_schedule(allowed, symbolic{0, 0}.as_instant()), answers_(answers), answers_left_(count) {}

  constexpr bool precedes(instant first, instant second) override {
    const bool holds = next_answer();
    demands_.push(holds ? demand{symbolic::of(first), symbolic::of(second)}
                        : demand{symbolic::of(second + 1), symbolic::of(first)});
    return holds;
  }

  [[nodiscard]] constexpr bool is_steady() const override { return false; }
  [[nodiscard]] constexpr long long elapsed() const override { return 0; }

  /// The least solution, by Bellman and Ford's method. The search has shown that there is one.
  [[nodiscard]] constexpr fixed_schedule solve() const {
    buffer<long long> time;
    time.resize(readings_);
    for (bool changed = true; changed;) {
      changed = false;
      for (const auto& [early, late] : demands_) {
        const long long needed = time[early.reading] + early.offset - late.offset;
        if (time[late.reading] >= needed) continue;
        time[late.reading] = needed;
        changed = true;
      }
    }
    fixed_schedule solution{false, {}};
    for (const choice& made : choices_) {
      long long earliest = 0;
      for (int i = 0; i < made.lower_bounds; ++i) {
        const symbolic bound = demands_[made.first_demand + i].early;
        if (time[bound.reading] + bound.offset > earliest) earliest = time[bound.reading] + bound.offset;
      }
      solution.choices.push(made.lower_bounds == 0 ? made.value : static_cast<int>(time[made.value] - earliest));
    }
    return solution;
  }

private:
  struct demand {
    symbolic early;
    symbolic late;
  };

  struct choice {
    int value; // The reading, or with no bounds the answer.
    int first_demand;
    int lower_bounds;
  };

  constexpr instant choose_moment(const time_window& window) override {
    const symbolic chosen{readings_++, 0};
    if (!window.is_limit) choices_.push({chosen.reading, demands_.size, window.after_count});
    for (int i = 0; i < window.after_count; ++i) demands_.push({symbolic::of(window.after[i]), chosen});
    for (int i = 0; i < window.before_count; ++i) demands_.push({chosen, symbolic::of(window.before[i])});
    return chosen.as_instant();
  }

  constexpr bool choose() override {
    const bool answer = next_answer();
    choices_.push({answer ? 1 : 0, 0, 0});
    return answer;
  }

  constexpr bool next_answer() { return answers_left_-- > 0 && *answers_++; }

  const bool* answers_;
  int answers_left_;
  int readings_ = 1;
  buffer<demand> demands_;
  buffer<choice> choices_;
};

} // namespace detail
} // namespace ctloop
