// Prints each rule's JavaScript as a line of JSON, for record.js.
#include "catalogue.hpp"

#include <ctloop/steps/operations.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

int main() {
  using namespace ctloop;
  for (const rules::listed_rule& rule : rules::list_rules()) {
    const auto needs = [&](api wanted) {
      return std::ranges::any_of(rule.program.steps, [&](const detail::placed_step& step) {
        return detail::traits_of(step.node->op).needs == wanted;
      });
    };
    std::cout << nlohmann::json{{"subject", rule.subject},
                                {"name", rule.name},
                                {"source", rule.javascript},
                                {"fingerprint", rule.fingerprint},
                                {"module", needs(api::modules)},
                                {"needsNode", needs(api::node)},
                                {"needsBrowser", needs(api::browser)},
                                {"races", rule.races_everywhere || !rule.races_on.empty()}}
              << '\n';
  }
}
