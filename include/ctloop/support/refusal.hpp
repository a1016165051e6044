// Why a scenario cannot be judged. A refusal is a value until it reaches a claim, which makes it a compile error.
#pragma once
#include <ctloop/support/text.hpp>

// A static_assert takes only a literal, so the list is a macro: run time and compile time then share each text.
// clang-format off
#define CTLOOP_REFUSAL_CAUSES(CAUSE) \
  CAUSE(not_a_step, "this is not a step. A list of steps holds only ctloop's steps, such as console_log<\"text\">") \
  CAUSE(misplaced_step, "this step cannot stand here. See where it belongs in docs/steps.md") \
  CAUSE(unknown_name, "no step gives this name to a thing of the right kind. Check the spelling, or add the step that names it") \
  CAUSE(name_taken, "this name is given to two different things. Rename one") \
  CAUSE(name_not_set, "this name is used before the step that sets it has run. Move that step earlier") \
  CAUSE(needs_node, "browsers do not have this Node API. Judge the scenario on node<N>, or remove the step") \
  CAUSE(needs_browser, "Node does not have this browser API. Judge the scenario on browser, or remove the step") \
  CAUSE(needs_newer_version, "this version of the runtime does not have this API. Choose a later version, or remove the step") \
  CAUSE(not_modelled, "this is not modelled, so no answer would be sure. Rewrite the scenario without it") \
  CAUSE(invalid_source, "this is not valid JavaScript. Correct the source at this place") \
  CAUSE(endless, "the scenario never ends: this queue keeps refilling. Stop it with before_run or a clear step, or claim its first lines with starts_with") \
  CAUSE(starving, "the scenario never ends: this queue keeps refilling and starves the rest of the loop. Stop it with before_run, or claim its first lines with starts_with") \
  CAUSE(waits_for_ever, "the scenario never ends: this keeps Node alive with nothing left to do. Close it, or claim the first lines with starts_with") \
  CAUSE(prints_while_spinning, "the output depends on how often this queue spins before its wait ends. Print nothing while it spins") \
  CAUSE(too_long, "the scenario does not end within the limit on steps, and this is what keeps it going. Shorten it, or claim its first lines with starts_with") \
  CAUSE(too_large, "the scenario is past this limit (see docs/limits.md). Make it smaller") \
  CAUSE(too_many_schedules, "the search over schedules ran out of this budget, and a partial search is no proof. Split the scenario, or judge one schedule with steady<>") \
  CAUSE(several_orders, "the scenario is a race, so it has no single output. Use steady<> for one schedule, or orders_v for all")
// clang-format on

namespace ctloop {

enum class refusal_cause : unsigned char {
  none,
#define CTLOOP_ENUMERATOR(name, message) name,
  CTLOOP_REFUSAL_CAUSES(CTLOOP_ENUMERATOR)
#undef CTLOOP_ENUMERATOR
};

/// The cause and the remedy, as a sentence about the refusal's subject.
constexpr text_view explain(refusal_cause cause) {
  switch (cause) {
#define CTLOOP_CASE(name, message)                                                                                     \
  case refusal_cause::name: return message;
    CTLOOP_REFUSAL_CAUSES(CTLOOP_CASE)
#undef CTLOOP_CASE
  case refusal_cause::none: break;
  }
  return {};
}

struct refusal {
  refusal_cause cause = refusal_cause::none;
  int line = 0; // In JavaScript source, from 1; otherwise 0.
  int column = 0;
  detail::buffer<char> subject; // What was refused: a step, a name, a queue, a limit.

  constexpr explicit operator bool() const { return cause != refusal_cause::none; }

  /// The first refusal stands: later ones are usually its consequences.
  constexpr void raise(refusal_cause why, text_view what, int at_line = 0, int at_column = 0) {
    if (cause != refusal_cause::none) return;
    cause = why;
    line = at_line;
    column = at_column;
    detail::append(subject, what);
  }

  constexpr void archive(auto& io) {
    io(cause, line, column);
    io.each(subject);
  }
};

} // namespace ctloop
