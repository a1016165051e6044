// Which scenarios are run on which engine, and how often.
#pragma once
#include "model.hpp"

#include <cstddef>

namespace conformance {

struct quota {
  std::size_t fewest_orders;
  std::size_t most_orders;
  int scenarios;
};

/// "calm" and "racy" are random scenarios, named by their seeds. "regression" is ../regressions.hpp.
struct suite {
  std::string kind;
  std::string engine;
  int runs;
  std::vector<quota> quotas;
};

const std::vector<suite>& all_suites();

/// Each engine has seeds of its own, from here on.
int first_seed_of(const std::string& engine);

/// A seed or a count, as the user typed it.
int whole_number(const std::string& text);

std::vector<std::string> regressions_for(const std::string& engine);
step_tree scenario_of(const std::string& kind, const std::string& engine, const std::string& name);

} // namespace conformance
