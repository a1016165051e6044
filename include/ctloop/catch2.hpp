// Matchers for Catch2 2 and 3. They run the engine when the test runs, so a wrong order fails a test, not the build.
#pragma once
#include <ctloop/ctloop.hpp>
#include <ctloop/print/line_difference.hpp>

// Where both versions are installed, the one that was included first decides.
#if !defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED) && __has_include(<catch2/matchers/catch_matchers.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#define CTLOOP_MATCHER_BASE Catch::Matchers::MatcherBase
#else
#include <catch2/catch.hpp>
#define CTLOOP_MATCHER_BASE Catch::MatcherBase
#endif

#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace ctloop {

/// What a matcher throws for a scenario that cannot be judged. Had it returned false, its negation would pass.
class refused_scenario : public std::runtime_error {
public:
  refusal_cause cause;

  explicit refused_scenario(const refusal& refused) : std::runtime_error(message_for(refused)), cause(refused.cause) {}

private:
  static std::string message_for(const refusal& refused) {
    std::string text = "ctloop cannot judge ";
    if (refused.line > 0)
      text += "line " + std::to_string(refused.line) + ", column " + std::to_string(refused.column) + ", ";
    return text + detail::quoted_line(detail::view_of(refused.subject)) + ": " + std::string(explain(refused.cause));
  }
};

/// A scenario on a runtime. Its type is the same for all, so Catch2's generators can hold it.
class run_on {
public:
  template <scenario Scenario>
  run_on(Scenario /*scenario*/, const runtime_model& model)
      : model_(model), analyse_([](const runtime_model& on, const inquiry& asked) {
          return analyse(Scenario::make_program(), on, asked);
        }) {}

  template <scenario Scenario, runtime Runtime>
  run_on(Scenario scenario, Runtime /*runtime*/) : run_on(scenario, Runtime::model) {}

  [[nodiscard]] outcome ask(const inquiry& asked) const { return analyse_(model_, asked); }

  [[nodiscard]] std::string runtime_name() const {
    return std::string(model_.is_steady ? "steady " : "") + model_.name;
  }

  friend std::ostream& operator<<(std::ostream& out, const run_on& run) {
    return out << "the scenario on " << run.runtime_name();
  }

private:
  runtime_model model_;
  outcome (*analyse_)(const runtime_model&, const inquiry&);
};

namespace detail::for_catch2 {

using printed = std::vector<std::string>;

struct finding {
  bool holds = false;
  std::string explanation;
};

inline printed lines_of(const outcome& found, int order) {
  printed lines;
  for (int i = 0; i < found.orders[order].line_count; ++i) lines.emplace_back(found.line(order, i));
  return lines;
}

/// Judges with the verdicts that the claims use, so that a matcher cannot disagree with its claim.
inline verdict_kind judge(const run_on& run, search_goal goal, const printed& lines, outcome& found) {
  const std::vector<text_view> views(lines.begin(), lines.end());
  const line_source claimed = line_source::of(views.data(), static_cast<int>(views.size()));
  found = run.ask({.goal = goal, .lines = claimed.given, .line_count = claimed.count});
  const verdict result =
      goal == search_goal::given_order ? verdict_on_possibility(found, claimed) : verdict_on_lines(found, claimed);
  if (result.kind == verdict_kind::refused) throw refused_scenario(found.refused);
  return result.kind;
}

inline finding check_always(const run_on& run, const printed& expected) {
  outcome found;
  const verdict_kind kind = judge(run, search_goal::any_difference, expected, found);
  if (kind == verdict_kind::holds) return {true, ""};

  const int order = lines_of(found, 0) == expected ? found.orders.size - 1 : 0;
  const printed actual = lines_of(found, order);
  printed compared = expected;
  // The search stops at the first line that differs, so nothing is known of those after it.
  if (!found.orders[order].is_whole && compared.size() > actual.size()) compared.resize(actual.size());
  const std::string heading = kind == verdict_kind::race
                                  ? "\nIt is a race: use steady<> or sometimes_prints.\n- expected, + one schedule\n"
                                  : "\n- expected, + printed\n";
  return {false, heading + line_difference(compared, actual)};
}

/// The allowed order that goes furthest with these lines, among those that a short search finds.
inline printed nearest_order(const run_on& run, const printed& lines) {
  inquiry asked;
  asked.run.limit.search_fuel = compile_time_limits.search_fuel;
  const outcome found = run.ask(asked);
  const std::vector<text_view> views(lines.begin(), lines.end());
  const auto shared_with = [&](int order) {
    return first_difference(line_source::of(views.data(), static_cast<int>(views.size())),
                            line_source::of(found, order));
  };
  int nearest = 0;
  for (int order = 1; order < found.orders.size; ++order)
    if (shared_with(order) > shared_with(nearest)) nearest = order;
  return lines_of(found, nearest);
}

inline finding check_sometimes(const run_on& run, const printed& lines) {
  outcome found;
  if (judge(run, search_goal::given_order, lines, found) == verdict_kind::holds) return {true, ""};
  return {false,
          "\n- nearest allowed order found, + these lines\n" + line_difference(nearest_order(run, lines), lines)};
}

/// Catch2 asks for a description after the match, so the description can show what the match found.
template <class Subject, class Check> class matcher final : public CTLOOP_MATCHER_BASE<Subject> {
public:
  matcher(std::string claim, Check check) : claim_(std::move(claim)), check_(std::move(check)) {}

  bool match(const Subject& subject) const override {
    // Most versions keep the first description, which is wrong for a matcher that is used again.
    if constexpr (requires { this->m_cachedToString; }) this->m_cachedToString.clear();
    last_ = check_(subject);
    return last_.holds;
  }

  std::string describe() const override { return claim_ + last_.explanation; }

private:
  std::string claim_;
  Check check_;
  mutable finding last_;
};

template <class Subject, class Check> matcher<Subject, Check> matcher_for(std::string claim, Check check) {
  return {std::move(claim), std::move(check)};
}

} // namespace detail::for_catch2

/// Matches a `run_on` whose every schedule prints exactly these lines, as `prints` claims.
inline auto always_prints(std::vector<std::string> expected) {
  using namespace detail::for_catch2;
  return matcher_for<run_on>("always prints the expected lines", [expected = std::move(expected)](const run_on& run) {
    return check_always(run, expected);
  });
}

/// Matches a `run_on` that prints them on some schedule, as `may_print` claims.
inline auto sometimes_prints(std::vector<std::string> expected) {
  using namespace detail::for_catch2;
  return matcher_for<run_on>("sometimes prints these lines", [expected = std::move(expected)](const run_on& run) {
    return check_sometimes(run, expected);
  });
}

/// Matches the lines that a program of your own printed, if some schedule of the runtime prints just those.
inline auto is_allowed_by(const run_on& run) {
  using namespace detail::for_catch2;
  return matcher_for<printed>("is allowed by " + run.runtime_name(),
                              [run](const printed& lines) { return check_sometimes(run, lines); });
}

} // namespace ctloop

#undef CTLOOP_MATCHER_BASE
