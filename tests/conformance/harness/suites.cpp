#include "suites.hpp"

#include "../generator/generator.hpp"
#include "../regressions.hpp"

#include <charconv>
#include <stdexcept>

namespace conformance {

const std::vector<suite>& all_suites() {
  static const std::vector<suite> suites = [] {
    std::vector<suite> all;
    for (const std::string engine : {"node10", "node11", "node12", "node14", "node15", "node16", "node18", "node20",
                                     "node22", "node24", "node26", "chromium", "firefox"}) {
      const bool is_main = engine == "node10" || engine == "node22" || engine == "chromium";
      all.push_back({"calm", engine, 1, {{1, 8, is_main ? 1000 : 150}}});
      if (!regressions_for(engine).empty()) all.push_back({"regression", engine, 5, {}});
    }
    for (const auto& [engine, each] : {std::pair{"node10", 60}, {"node22", 140}, {"chromium", 100}, {"firefox", 50}})
      all.push_back({"racy", engine, 3, {{1, 1, each}, {2, 64, each}}});
    return all;
  }();
  return suites;
}

int first_seed_of(const std::string& engine) {
  const runtime_model& runtime = model_of(engine);
  return 10'000 * (runtime.is_node() ? runtime.language.node_library : runtime.engines[0].is_v8 ? 1 : 2);
}

int whole_number(const std::string& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || *end != '\0' || number < 1 || number > 1'000'000'000)
    throw std::invalid_argument("'" + text + "' is no seed or count. Give a whole number from 1 to 1000000000.");
  return number;
}

std::vector<std::string> regressions_for(const std::string& engine) {
  std::vector<std::string> names;
  for (const regression& each : regressions)
    if (each.engines.find(engine) != std::string_view::npos) names.emplace_back(each.name);
  return names;
}

step_tree scenario_of(const std::string& kind, const std::string& engine, const std::string& name) {
  if (kind == "calm" || kind == "racy")
    return random_scenario(model_of(engine), kind == "calm" ? pace::calm : pace::racy, whole_number(name));
  for (const regression& each : regressions)
    if (kind == "regression" && each.name == name) return tree_of(*each.scenario);
  throw std::invalid_argument("there is no scenario " + name + " in a suite " + kind +
                              ". Name calm or racy and a seed, or regression and a name from regressions.hpp.");
}

} // namespace conformance
