// What ctloop says about a scenario, and how that compares with a real run.
#pragma once
#include "../generator/step_tree.hpp"
#include "runs.hpp"

#include <ctloop/explore/analyse.hpp>

namespace conformance {

using ctloop::runtime_model;

/// By the name that the driver knows it by.
const runtime_model& model_of(const std::string& engine);

/// Budgets for the search. The second is larger so that a change of the model does not put a recording out of reach.
inline constexpr long long fuel_to_select = 5'000'000;
inline constexpr long long fuel_to_judge = 200'000'000;

struct prediction {
  ctloop::outcome found;
  std::vector<output> orders; // None if the scenario was refused.

  [[nodiscard]] bool allows(const output& printed) const;
};

prediction predict(const step_tree& scenario, const runtime_model& runtime, long long search_fuel);
ctloop::replayed replay_order(const step_tree& scenario, const runtime_model& runtime, const prediction& predicted,
                              int index);

/// Whether the steady run has at least 8 callbacks from 3 queues.
bool is_rich(const step_tree& scenario, const runtime_model& runtime);

javascript javascript_of(const step_tree& scenario);
std::string type_of(const step_tree& scenario);
std::string text_of(const output& printed);

enum class verdict : unsigned char { agrees, stalled, disagrees };

/// A run that the model does not allow is a stall only if a measured delay lies past the slack, and explains it.
verdict judge(const real_run& run, const step_tree& scenario, const runtime_model& runtime,
              const prediction& predicted);

} // namespace conformance
