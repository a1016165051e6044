// The schedule that a tutorial assumes: code takes no time unless it is busy, and everything comes when it is due.
#pragma once
#include <ctloop/loop/schedule.hpp>
#include <ctloop/support/archive.hpp>

namespace ctloop::detail {

class steady_schedule final : public schedule {
public:
  constexpr instant read_clock(occasion /*why*/) override { return now_; }
  constexpr bool precedes(instant first, instant second) override { return first <= second; }
  constexpr void spend(long long milliseconds) override { now_ = now_ + milliseconds; }
  constexpr void spend_until(instant end) override { now_ = end < now_ ? now_ : end; }
  constexpr void spend_at_most_until(instant /*end*/) override {}

  constexpr void may_lose_time(occasion where) override {
    if (where == occasion::start_up) spend(1);
  }

  constexpr bool lags(awaited thing, instant moment) override { return moment < latest(thing); }

  constexpr instant latest(awaited thing) override {
    switch (thing.kind) {
    case arrival::frame:
    case arrival::frame_among_tasks: return thing.since + frame_period;
    case arrival::idle_period: return thing.since + 1;
    default: return thing.since;
    }
  }

  constexpr int wait(const wait_list& things) override {
    int first = 0;
    for (int i = 1; i < things.size; ++i)
      if (latest(things.items[i]) < latest(things.items[first])) first = i;
    spend_until(latest(things.items[first]));
    return first;
  }

  constexpr bool takes(detour /*turn*/) override { return false; }
  [[nodiscard]] constexpr bool is_steady() const override { return true; }
  [[nodiscard]] constexpr long long elapsed() const override { return static_cast<long long>(now_); }

  constexpr void archive(archiver auto& io) { io(now_); }

private:
  static constexpr int frame_period = 16;

  instant now_{};
};

} // namespace ctloop::detail
