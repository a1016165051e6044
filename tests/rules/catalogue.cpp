#include "catalogue.hpp"

#include "scenarios/async_functions.hpp"
#include "scenarios/browser_events_and_errors.hpp"
#include "scenarios/browser_frames_and_priorities.hpp"
#include "scenarios/browser_tasks.hpp"
#include "scenarios/node_drain.hpp"
#include "scenarios/node_files_and_messages.hpp"
#include "scenarios/node_immediates.hpp"
#include "scenarios/node_loop.hpp"
#include "scenarios/node_modules_and_exit.hpp"
#include "scenarios/node_timers.hpp"
#include "scenarios/promises.hpp"
#include "scenarios/without_a_step.hpp"

#include <ctloop/print/javascript.hpp>

#include <cstdint>
#include <span>
#include <stdexcept>

namespace ctloop::rules {
namespace {

// The types become constant tables, so that no function is compiled for each rule.

struct claim_row {
  enum { about_output, races_on, races } role;
  claim_kind kind = claim_kind::always;
  const runtime_model* runtime = nullptr;
  std::span<const char* const> texts{}; // Lines, or the names of runtimes.
  int status = 0;
};

struct rule_row {
  const char* name;
  const detail::step_node* scenario;
  const char* source;
  std::span<const claim_row> claims;
};

struct subject_row {
  const char* name;
  std::span<const rule_row> rules;
};

template <class Type> struct row;

template <class Runtime, label... Lines> struct row<always<Runtime, Lines...>> {
  static constexpr const char* lines[] = {Lines.text...};
  static constexpr claim_row value{claim_row::about_output, claim_kind::always, &Runtime::model, lines};
};

template <class Runtime, label... Lines> struct row<sometimes<Runtime, Lines...>> {
  static constexpr const char* lines[] = {Lines.text...};
  static constexpr claim_row value{claim_row::about_output, claim_kind::sometimes, &Runtime::model, lines};
};

template <class Runtime, int Status> struct row<status<Runtime, Status>> {
  static constexpr claim_row value{claim_row::about_output, claim_kind::status, &Runtime::model, {}, Status};
};

template <class... Runtimes> struct row<races_on<Runtimes...>> {
  static constexpr const char* names[] = {Runtimes::model.name...};
  static constexpr claim_row value{.role = claim_row::races_on, .texts = names};
};

template <> struct row<races> {
  static constexpr claim_row value{claim_row::races};
};

// A rule has no claim until it is recorded, and an array cannot be empty.
template <class... Claims> constexpr claim_row padded_claims[] = {row<Claims>::value..., {claim_row::races}};
template <class... Claims> constexpr std::span<const claim_row> claims_of{padded_claims<Claims...>, sizeof...(Claims)};

template <label Name, class Scenario, class... Claims> struct row<rule<Name, Scenario, Claims...>> {
  static constexpr rule_row value{Name.text, &Scenario::lowered, nullptr, claims_of<Claims...>};
};

template <label Name, label Source, class... Claims> struct row<rule<Name, text<Source>, Claims...>> {
  static constexpr rule_row value{Name.text, nullptr, Source.text, claims_of<Claims...>};
};

template <label Name, class... Rules> struct row<subject<Name, Rules...>> {
  static constexpr rule_row rules[] = {row<Rules>::value...};
  static constexpr subject_row value{Name.text, rules};
};

template <class... Subjects> constexpr subject_row rows_of[] = {row<Subjects>::value...};

constexpr std::span<const subject_row> subjects =
    rows_of<node_drain, node_loop, node_timers, node_immediates, node_files_and_messages, node_modules_and_exit,
            browser_tasks, browser_frames_and_priorities, browser_events_and_errors, promises, async_functions,
            without_a_step>;

/// FNV-1a.
std::string fingerprint_of(const std::string& source) {
  std::uint32_t hash = 2166136261U;
  for (const char each : source)
    if (each != ' ' && each != '\n') hash = (hash ^ static_cast<unsigned char>(each)) * 16777619U;
  return std::to_string(hash);
}

void add_steps(listed_rule& listed, const detail::step_node& scenario) {
  const detail::step_program& program = listed.program.emplace(detail::lower(scenario));
  if (program.refused)
    throw std::invalid_argument(listed.name + ": " + std::string(detail::view_of(program.refused.subject)) + ": " +
                                std::string(explain(program.refused.cause)));
  listed.javascript = detail::list_javascript(program).source;
  for (const detail::placed_step& step : program.steps)
    listed.needs = listed.needs.with(detail::traits_of(step.node->op).needs);
}

listed_rule list_rule(const char* subject, const rule_row& rule) {
  listed_rule listed{subject, rule.name, {}, {}, {}, {}, {}};
  if (rule.scenario != nullptr) {
    add_steps(listed, *rule.scenario);
  } else {
    listed.javascript = rule.source;
    if (listed.javascript.find("require(") != std::string::npos) listed.needs = listed.needs.with(api::node);
  }
  listed.fingerprint = fingerprint_of(listed.javascript);
  for (const claim_row& each : rule.claims) {
    const std::vector<std::string> texts(each.texts.begin(), each.texts.end());
    switch (each.role) {
    case claim_row::about_output: listed.claims.push_back({each.kind, each.runtime, texts, each.status}); break;
    case claim_row::races_on: listed.races_on = texts; break;
    case claim_row::races: listed.races_everywhere = true;
    }
  }
  return listed;
}

} // namespace

std::vector<listed_rule> list_rules() {
  std::vector<listed_rule> listed;
  for (const subject_row& subject : subjects)
    for (const rule_row& rule : subject.rules) listed.push_back(list_rule(subject.name, rule));
  return listed;
}

} // namespace ctloop::rules
