// The reasons for which a scenario cannot be judged, each with its remedy. A new one joins all four lists here.
#pragma once
#include <ctloop/support/label.hpp>

// A static_assert takes only a literal, so the texts are macros: run time and compile time then share them. One macro
// for the whole list would be shorter, but g++ would quote it, and so show each message three times.
// clang-format off
#define CTLOOP_NOT_A_STEP "this is not a step. A list of steps holds only ctloop's steps, such as console_log<\"text\">"
#define CTLOOP_MISPLACED_STEP "this step cannot stand here. See where it belongs in docs/steps.md"
#define CTLOOP_UNKNOWN_NAME "no step gives this name to a thing of the right kind. Check the spelling, or add the step that names it"
#define CTLOOP_NAME_TAKEN "this name is given to two different things. Rename one"
#define CTLOOP_NAME_NOT_SET "this name is used before the step that sets it has run. Move that step earlier"
#define CTLOOP_NEEDS_NODE "browsers do not have this Node API. Judge the scenario on node<N>, or do without it"
#define CTLOOP_NEEDS_BROWSER "Node does not have this browser API. Judge the scenario on browser, or do without it"
#define CTLOOP_NEEDS_NEWER_VERSION "this version of the runtime does not have this API. Choose a later version, or do without it"
#define CTLOOP_NOT_MODELLED "this is not modelled, so no answer would be sure. Rewrite the scenario without it"
#define CTLOOP_INVALID_SOURCE "this is not valid JavaScript. Correct the source at this place"
#define CTLOOP_ENDLESS "the scenario never ends: this queue keeps refilling. Clear it or give it a last run, or ask for its first lines with starts_with"
#define CTLOOP_STARVING "the scenario never ends: this queue keeps refilling and starves the rest of the loop. Give it a last run, or ask for its first lines with starts_with"
#define CTLOOP_WAITS_FOR_EVER "the scenario never ends: this keeps Node alive with nothing left to do. Close it, or claim the first lines with starts_with"
#define CTLOOP_PRINTS_WHILE_SPINNING "the output depends on how often this queue spins before its wait ends. Print nothing while it spins"
#define CTLOOP_TOO_LONG "the scenario does not end within the limit on steps, and this is what keeps it going. Shorten it, or claim its first lines with starts_with"
#define CTLOOP_TOO_LARGE "the scenario is past this limit (see docs/limits.md). Make it smaller"
#define CTLOOP_TOO_MANY_SCHEDULES "the search over schedules ran out of this budget, and a partial search is no proof. Split the scenario, or judge one schedule with steady<>"
#define CTLOOP_SEVERAL_ORDERS "the scenario is a race, so it has no single output. Use steady<> for one schedule, or orders_v for all"
// clang-format on

namespace ctloop {

enum class refusal_cause : unsigned char {
  none,
  not_a_step,
  misplaced_step,
  unknown_name,
  name_taken,
  name_not_set,
  needs_node,
  needs_browser,
  needs_newer_version,
  not_modelled,
  invalid_source,
  endless,
  starving,
  waits_for_ever,
  prints_while_spinning,
  too_long,
  too_large,
  too_many_schedules,
  several_orders
};

/// The cause and the remedy, as a sentence about the refusal's subject.
constexpr text_view explain(refusal_cause cause) {
  using enum refusal_cause;
  switch (cause) {
  case not_a_step: return CTLOOP_NOT_A_STEP;
  case misplaced_step: return CTLOOP_MISPLACED_STEP;
  case unknown_name: return CTLOOP_UNKNOWN_NAME;
  case name_taken: return CTLOOP_NAME_TAKEN;
  case name_not_set: return CTLOOP_NAME_NOT_SET;
  case needs_node: return CTLOOP_NEEDS_NODE;
  case needs_browser: return CTLOOP_NEEDS_BROWSER;
  case needs_newer_version: return CTLOOP_NEEDS_NEWER_VERSION;
  case not_modelled: return CTLOOP_NOT_MODELLED;
  case invalid_source: return CTLOOP_INVALID_SOURCE;
  case endless: return CTLOOP_ENDLESS;
  case starving: return CTLOOP_STARVING;
  case waits_for_ever: return CTLOOP_WAITS_FOR_EVER;
  case prints_while_spinning: return CTLOOP_PRINTS_WHILE_SPINNING;
  case too_long: return CTLOOP_TOO_LONG;
  case too_large: return CTLOOP_TOO_LARGE;
  case too_many_schedules: return CTLOOP_TOO_MANY_SCHEDULES;
  case several_orders: return CTLOOP_SEVERAL_ORDERS;
  case none: break;
  }
  return {};
}

/// The same sentence as a compile error, which a refusal is and a false claim is not. `Subject` is what was refused.
template <refusal_cause Cause, label... Subject> struct cannot_judge {
  static constexpr bool holds = true; // So that the error below is the only one.
  static_assert(Cause != refusal_cause::not_a_step, "ctloop: " CTLOOP_NOT_A_STEP);
  static_assert(Cause != refusal_cause::misplaced_step, "ctloop: " CTLOOP_MISPLACED_STEP);
  static_assert(Cause != refusal_cause::unknown_name, "ctloop: " CTLOOP_UNKNOWN_NAME);
  static_assert(Cause != refusal_cause::name_taken, "ctloop: " CTLOOP_NAME_TAKEN);
  static_assert(Cause != refusal_cause::name_not_set, "ctloop: " CTLOOP_NAME_NOT_SET);
  static_assert(Cause != refusal_cause::needs_node, "ctloop: " CTLOOP_NEEDS_NODE);
  static_assert(Cause != refusal_cause::needs_browser, "ctloop: " CTLOOP_NEEDS_BROWSER);
  static_assert(Cause != refusal_cause::needs_newer_version, "ctloop: " CTLOOP_NEEDS_NEWER_VERSION);
  static_assert(Cause != refusal_cause::not_modelled, "ctloop: " CTLOOP_NOT_MODELLED);
  static_assert(Cause != refusal_cause::invalid_source, "ctloop: " CTLOOP_INVALID_SOURCE);
  static_assert(Cause != refusal_cause::endless, "ctloop: " CTLOOP_ENDLESS);
  static_assert(Cause != refusal_cause::starving, "ctloop: " CTLOOP_STARVING);
  static_assert(Cause != refusal_cause::waits_for_ever, "ctloop: " CTLOOP_WAITS_FOR_EVER);
  static_assert(Cause != refusal_cause::prints_while_spinning, "ctloop: " CTLOOP_PRINTS_WHILE_SPINNING);
  static_assert(Cause != refusal_cause::too_long, "ctloop: " CTLOOP_TOO_LONG);
  static_assert(Cause != refusal_cause::too_large, "ctloop: " CTLOOP_TOO_LARGE);
  static_assert(Cause != refusal_cause::too_many_schedules, "ctloop: " CTLOOP_TOO_MANY_SCHEDULES);
  static_assert(Cause != refusal_cause::several_orders, "ctloop: " CTLOOP_SEVERAL_ORDERS);
};

} // namespace ctloop
