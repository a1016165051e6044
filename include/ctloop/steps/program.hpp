// A scenario's steps laid out in one array, so that all state can refer to them by index.
#pragma once
#include <ctloop/steps/step_node.hpp>
#include <ctloop/support/refusal.hpp>
#include <ctloop/support/sorted_queue.hpp>

namespace ctloop::detail {

class step_interpreter;

/// The children of a step stand together, after it. The scenario itself is at 0.
struct placed_step {
  const step_node* node;
  int parent;
  int first_child;
  int name;    // In `step_program::names`.
  int second;  // Its second name, or its event type.
  int counter; // For a callback whose runs are counted: in `step_program::last_counted_run`.
};

struct step_name {
  text_view text;
  unsigned kind;
  int declared_by;
};

struct step_program {
  using interpreter = step_interpreter;

  buffer<placed_step> steps;
  buffer<step_name> names;
  buffer<long long> last_counted_run; // Later runs are all alike.
  buffer<int> special_steps;          // Those that some runtime lacks, or that the page has from the start.
  refusal refused;

  [[nodiscard]] constexpr text_view text_of(int step) const {
    return {steps.items[step].node->text, steps.items[step].node->length};
  }
};

} // namespace ctloop::detail
