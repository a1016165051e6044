// The commands that need no engine: they compare the model with the recordings.
#include "commands.hpp"

#include <ctloop/print/quoted.hpp>

#include <algorithm>
#include <iostream>
#include <set>

namespace conformance {
namespace {

struct tally {
  int scenarios = 0;
  int with_one_order = 0;
  int refused = 0;
  int runs = 0;
  int stalls = 0;
  int faults = 0;
};

std::ptrdiff_t common_start(const output& left, const output& right) {
  return std::mismatch(left.lines.begin(), left.lines.end(), right.lines.begin(), right.lines.end()).first -
         left.lines.begin();
}

void report(const suite& which, const std::string& name, const real_run& run, const prediction& predicted) {
  const output& nearest =
      *std::max_element(predicted.orders.begin(), predicted.orders.end(), [&](const output& left, const output& right) {
        return common_start(left, run.printed) < common_start(right, run.printed);
      });
  std::cout << "DISAGREES: " << which.kind << ' ' << which.engine << ' ' << name << " (lost " << run.lost_ms
            << " ms)\n  engine  " << text_of(run.printed).substr(0, 2000) << "\n  nearest " << text_of(nearest) << '\n';
}

void check_one(const suite& which, const std::string& name, const recording& entry, std::vector<quota>& left,
               tally& sum) {
  const runtime_model& runtime = model_of(which.engine);
  const step_tree scenario = scenario_of(which.kind, which.engine, name);
  if (hash_of(javascript_of(scenario)) != entry.source_hash) {
    std::cout << "STALE: " << which.kind << ' ' << which.engine << ' ' << name << " was other JavaScript\n";
    ++sum.faults;
    return;
  }
  const prediction predicted = predict(scenario, runtime, fuel_to_judge);
  const std::size_t orders = predicted.orders.size();
  if (orders == 0) {
    ++sum.refused;
    return;
  }
  ++sum.scenarios;
  sum.with_one_order += orders == 1 ? 1 : 0;
  for (quota& each : left) each.scenarios -= orders >= each.fewest_orders && orders <= each.most_orders ? 1 : 0;
  // A scenario that never agrees is a fault, whatever its delays were.
  const bool ever_agrees =
      std::ranges::any_of(entry.runs, [&](const real_run& run) { return predicted.allows(run.printed); });
  for (const real_run& run : entry.runs) {
    const verdict found = ever_agrees ? judge(run, scenario, runtime, predicted) : verdict::disagrees;
    ++sum.runs;
    sum.stalls += found == verdict::stalled ? 1 : 0;
    if (found != verdict::disagrees) continue;
    report(which, name, run, predicted);
    ++sum.faults;
  }
}

tally check_suite(const suite& which, const recordings& recorded) {
  std::vector<quota> left = which.quotas;
  tally sum;
  for (const auto& [name, entry] : recorded.by_name) check_one(which, name, entry, left, sum);
  int missing = which.quotas.empty() ? static_cast<int>(regressions_for(which.engine).size()) - sum.scenarios : 0;
  for (const quota& each : left) missing += std::max(each.scenarios, 0);
  std::cout << which.kind << ' ' << which.engine << " (" << recorded.version << "): " << sum.scenarios << " scenarios, "
            << sum.with_one_order << " with one order, " << sum.refused << " more refused; " << sum.runs << " runs, "
            << sum.stalls << " stalled, " << sum.faults << " wrong\n";
  if (missing > 0)
    std::cout << "SHORT of " << missing << " scenarios. Run: conformance record " << which.kind << ' ' << which.engine
              << '\n';
  sum.faults += std::max(missing, 0);
  return sum;
}

void collect_operations(const step_tree& step, std::set<operation>& found) {
  found.insert(step.op);
  for (const step_tree& child : step.children) collect_operations(child, found);
}

std::string assertions_for(const std::string& name, const step_tree& scenario, const std::string& engine,
                           const output& printed, bool is_only_order) {
  const std::string runtime = engine.starts_with("node") ? "node<" + engine.substr(4) + ">" : engine;
  std::string text = "\nusing " + name + " = " + type_of(scenario) + ";\nstatic_assert(" +
                     (is_only_order ? "prints<" : "may_print<") + name + ", " + runtime;
  for (const std::string& line : printed.lines)
    text += ", " + ctloop::detail::string_literal(line, ctloop::detail::source_language::cpp);
  return text + ">);\n";
}

} // namespace

bool check(const std::vector<suite>& suites, const std::function<recordings(const suite&)>& runs_of) {
  int runs = 0;
  int stalls = 0;
  int faults = 0;
  for (const suite& each : suites) {
    const tally sum = check_suite(each, runs_of(each));
    runs += sum.runs;
    stalls += sum.stalls;
    faults += sum.faults;
  }
  std::cout << stalls << " of " << runs << " runs are set apart as stalls; at most 2% may be\n";
  return faults == 0 && stalls * 50 <= runs;
}

bool check_coverage() {
  constexpr int least = 20;
  std::map<operation, int> scenarios_with;
  int poor = 0;
  for (const suite& which : all_suites()) {
    if (which.quotas.empty()) continue;
    for (const auto& [seed, entry] : load_recordings(which.kind, which.engine).by_name) {
      const step_tree scenario = scenario_of(which.kind, which.engine, seed);
      if (!is_rich(scenario, model_of(which.engine))) {
        ++poor;
        continue;
      }
      std::set<operation> found;
      collect_operations(scenario, found);
      for (const operation op : found) ++scenarios_with[op];
    }
  }
  bool is_covered = true;
  for (int number = 0; number < static_cast<int>(operation::not_a_step); ++number) {
    const auto op = static_cast<operation>(number);
    std::cout << ctloop::detail::traits_of(op).name << ' ' << scenarios_with[op] << '\n';
    is_covered = is_covered && scenarios_with[op] >= least;
  }
  std::cout << "Each step must be in " << least << " scenarios. With fewer than 8 callbacks from 3 queues: " << poor
            << '\n';
  return is_covered && poor == 0;
}

std::string typed_checks() {
  constexpr long long small_search = 300'000; // It keeps the compiler's work short.
  std::string text = "#include <ctloop/ctloop.hpp>\nusing namespace ctloop;\n";
  for (auto [engine, left] : {std::pair{"node10", 25}, {"node22", 35}, {"chromium", 30}, {"firefox", 10}}) {
    for (const auto& [seed, entry] : load_recordings("calm", engine).by_name) {
      const step_tree scenario = scenario_of("calm", engine, seed);
      const prediction predicted = predict(scenario, model_of(engine), small_search);
      const real_run& run = entry.runs.front();
      if (predicted.orders.empty() || judge(run, scenario, model_of(engine), predicted) == verdict::stalled) continue;
      text += assertions_for("seed_" + seed, scenario, engine, run.printed, predicted.orders.size() == 1);
      if (--left == 0) break;
    }
    if (left > 0) throw std::runtime_error(std::string("too few recordings. Run: conformance record calm ") + engine);
  }
  return text;
}

void show(const step_tree& scenario, const std::string& engine, const std::vector<real_run>& runs) {
  const prediction predicted = predict(scenario, model_of(engine), fuel_to_judge);
  std::cout << type_of(scenario) << "\n\n" << javascript_of(scenario).source << '\n';
  if (const ctloop::refusal& refused = predicted.found.refused) {
    std::cout << "refused: " << std::string(view_of(refused.subject)) << ": " << std::string(explain(refused.cause))
              << '\n';
  }
  for (int i = 0; const output& order : predicted.orders) {
    const ctloop::replayed replayed = replay_order(scenario, model_of(engine), predicted, i++);
    std::cout << "model:  " << text_of(order) << " (" << std::string(view_of(replayed.reason)) << ")\n";
  }
  for (const real_run& run : runs)
    std::cout << "engine: " << text_of(run.printed) << " (lost " << run.lost_ms << " ms)\n";
}

} // namespace conformance
