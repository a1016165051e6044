// Prints each rule's JavaScript as a line of JSON, for record.js.
#include "catalogue.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

int main() {
  using namespace ctloop;
  for (const rules::listed_rule& rule : rules::list_rules()) {
    std::cout << nlohmann::json{{"subject", rule.subject},
                                {"name", rule.name},
                                {"source", rule.javascript},
                                {"fingerprint", rule.fingerprint},
                                {"module", rule.needs.has(api::modules)},
                                {"needsNode", rule.needs.has(api::node)},
                                {"needsBrowser", rule.needs.has(api::browser)},
                                {"races", rule.races_everywhere || !rule.races_on.empty()}}
              << '\n';
  }
}
