// Follows a fixed schedule in concrete time, and notes each place where it departs from the steady one.
#pragma once
#include <ctloop/explore/steady_schedule.hpp>
#include <ctloop/explore/witness.hpp>
#include <ctloop/loop/trace.hpp>

namespace ctloop::detail {

enum class departure_kind : unsigned char { stall, came_late, came_early, took_detour };

struct departure {
  departure_kind kind = departure_kind::stall;
  int trace_position = 0;           // How many events the trace had by then.
  int milliseconds = 0;             // Of a stall.
  occasion before = occasion::work; // What the stall held up.
  occasion during = occasion::work; // `first_log` or `start_up`, if one of those fell within it.
  arrival thing = arrival::timer;
  detour turn = detour::second_engine;
};

class replay_schedule final : public slack_schedule {
public:
  buffer<departure> departures;
  buffer<int> room; // For each choice that was made, the most that it could have been.
  const buffer<trace_event>* trace = nullptr;

  constexpr replay_schedule(const slack& allowed, const buffer<int>& choices)
      : slack_schedule(allowed, instant{}), choices_(&choices) {}

  constexpr bool precedes(instant first, instant second) override { return first <= second; }
  [[nodiscard]] constexpr bool is_steady() const override { return false; }
  [[nodiscard]] constexpr long long elapsed() const override { return static_cast<long long>(now_); }

  constexpr void may_lose_time(occasion where) override {
    if (where != occasion::work) slow_part_ = where;
    slack_schedule::may_lose_time(where);
  }

  constexpr bool lags(awaited thing, instant moment) override {
    const bool answer = slack_schedule::lags(thing, moment);
    if (answer != steady_schedule{}.lags(thing, moment))
      depart({.kind = answer ? departure_kind::came_late : departure_kind::came_early, .thing = thing.kind});
    return answer;
  }

  constexpr int wait(const wait_list& things) override {
    const int first = slack_schedule::wait(things);
    const awaited usual = things.items[steady_schedule{}.wait(things)];
    const awaited came = things.items[first];
    if (usual.kind == came.kind) return first;
    const bool is_early = now_ < steady_schedule{}.latest(came);
    depart({.kind = is_early ? departure_kind::came_early : departure_kind::came_late,
            .thing = is_early ? came.kind : usual.kind});
    return first;
  }

  constexpr bool takes(detour turn) override {
    const bool answer = choose();
    if (answer) depart({.kind = departure_kind::took_detour, .turn = turn});
    return answer;
  }

private:
  constexpr instant choose_moment(const time_window& window) override {
    instant earliest = window.after[0];
    instant last = window.before[0];
    if (window.after_count > 1 && window.after[1] > earliest) earliest = window.after[1];
    for (int i = 1; i < window.before_count; ++i)
      if (window.before[i] < last) last = window.before[i];
    if (window.is_limit) return last;
    const int stall = next_choice(static_cast<int>(static_cast<long long>(last) - static_cast<long long>(earliest)));
    if (stall > 0) depart({.milliseconds = stall, .before = window.why, .during = slow_part_});
    slow_part_ = occasion::work;
    return earliest + stall;
  }

  constexpr bool choose() override { return next_choice(1) == 1; }

  constexpr int next_choice(int most) {
    const int index = room.push(most);
    const int wanted = index < choices_->size ? (*choices_)[index] : 0;
    return wanted < 0 ? 0 : wanted < most ? wanted : most;
  }

  constexpr void depart(departure noted) {
    noted.trace_position = trace == nullptr ? 0 : trace->size;
    departures.push(noted);
  }

  const buffer<int>* choices_;
  occasion slow_part_ = occasion::work;
};

} // namespace ctloop::detail
