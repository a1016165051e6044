// How much a run or a search may take before it is refused. docs/limits.md lists the same figures.
#pragma once

namespace ctloop {

struct limits {
  int callbacks;      // In one run.
  long long run_fuel; // Likewise, in units of about one C++ statement.
  long long search_fuel;
  int orders;
  int clock_readings;  // That a search keeps apart at one time.
  int saved_words;     // Of the states that a search holds in one layer.
  int simplifications; // Tries at shortening the reason for an order.
};

inline constexpr limits compile_time_limits{.callbacks = 12'000,
                                            .run_fuel = 12'000'000,
                                            .search_fuel = 10'000'000,
                                            .orders = 1'000,
                                            .clock_readings = 320,
                                            .saved_words = 240'000,
                                            .simplifications = 0};

/// The replay of an order at compile time has one constant evaluation for all its runs.
inline constexpr limits replay_limits{.callbacks = 12'000,
                                      .run_fuel = 30'000,
                                      .search_fuel = 0,
                                      .orders = 1,
                                      .clock_readings = 0,
                                      .saved_words = 0,
                                      .simplifications = 4};

inline constexpr limits run_time_limits{.callbacks = 2'000'000,
                                        .run_fuel = 2'000'000'000,
                                        .search_fuel = 1'500'000'000,
                                        .orders = 20'000,
                                        .clock_readings = 2'000,
                                        .saved_words = 20'000'000,
                                        .simplifications = 64};

struct run_options {
  limits limit = run_time_limits;
  int first_lines = -1; // If not negative, a run stops after this many, so an endless scenario has an answer too.
  bool traces = false;
};

} // namespace ctloop
