// Build a scenario with an algorithm: turn the tuple (a, b) into then<a, then<b, then<>>>, one job for each step.
#include "lesson.hpp"

#include <boost/hana/fold_right.hpp>
using namespace course;

namespace {

constexpr auto one_job_apart(auto steps) {
  return hana::fold_right(steps, then<>{}, [](auto step, auto rest) { return then<decltype(step), decltype(rest)>{}; });
}

} // namespace

// The checks
template <label... Lines> using ladder = decltype(one_job_apart(hana::make_tuple(console_log<Lines>{}...)));

static_assert(std::is_same_v<ladder<"a">, then<console_log<"a">, then<>>>);
static_assert(hana_loop::prints<script<ladder<"a1", "a2", "a3">, ladder<"b1", "b2">>, "a1", "b1", "a2", "b2", "a3">);
