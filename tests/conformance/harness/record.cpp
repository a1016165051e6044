// The commands that compare the model with an engine that runs now.
#include "commands.hpp"

#include "../generator/shrink.hpp"

#include <ctloop/loop/runtimes.hpp>

#include <iostream>

namespace conformance {
namespace {

bool is_fresh(const recordings& recorded, const std::string& name, const step_tree& scenario) {
  const auto found = recorded.by_name.find(name);
  return found != recorded.by_name.end() && found->second.source_hash == hash_of(javascript_of(scenario));
}

bool take_place(std::vector<quota>& quotas, std::size_t orders) {
  for (quota& each : quotas) {
    if (orders < each.fewest_orders || orders > each.most_orders || each.scenarios <= 0) continue;
    --each.scenarios;
    return true;
  }
  return false;
}

/// Only the model chooses the scenarios, before they run. No result can take one out of the suite.
std::vector<std::string> missing_seeds(const suite& which, const recordings& recorded, int first_seed) {
  const runtime_model& runtime = model_of(which.engine);
  std::vector<quota> left = which.quotas;
  for (const auto& [seed, entry] : recorded.by_name)
    take_place(left, predict(scenario_of(which.kind, which.engine, seed), runtime, fuel_to_judge).orders.size());
  std::vector<std::string> missing;
  for (int number = first_seed;
       std::any_of(left.begin(), left.end(), [](const quota& each) { return each.scenarios > 0; }); ++number) {
    const std::string seed = std::to_string(number);
    const step_tree scenario = scenario_of(which.kind, which.engine, seed);
    if (!recorded.by_name.contains(seed) && is_rich(scenario, runtime) &&
        take_place(left, predict(scenario, runtime, fuel_to_select).orders.size()))
      missing.push_back(seed);
  }
  return missing;
}

std::size_t first_disagreement(const std::vector<step_tree>& scenarios, const std::string& engine) {
  const runtime_model& runtime = model_of(engine);
  const std::size_t batch_size = runtime.is_node() ? 4 : 30;
  for (std::size_t first = 0; first < scenarios.size(); first += batch_size) {
    std::vector<javascript> scripts;
    for (std::size_t i = first; i < std::min(first + batch_size, scenarios.size()); ++i)
      scripts.push_back(javascript_of(scenarios[i]));
    const engine_runs real =
        run_on_engine(engine, scripts, 2, conditions::measured); // One odd run must not lead the cuts astray.
    for (std::size_t i = 0; i < scripts.size(); ++i) {
      const step_tree& scenario = scenarios[first + i];
      const prediction predicted = predict(scenario, runtime, fuel_to_judge);
      if (std::ranges::all_of(real.by_script[i], [&](const real_run& run) {
            return judge(run, scenario, runtime, predicted) == verdict::disagrees;
          }))
        return first + i;
    }
  }
  return scenarios.size();
}

void add_runs(const suite& which, const std::vector<std::string>& names, recordings& recorded) {
  std::vector<javascript> scripts;
  scripts.reserve(names.size());
  for (const std::string& name : names) scripts.push_back(javascript_of(scenario_of(which.kind, which.engine, name)));
  const engine_runs real = run_on_engine(which.engine, scripts, which.runs, conditions::measured);
  if (!recorded.by_name.empty() && recorded.version != real.version) {
    throw std::runtime_error("recordings/" + which.kind + "-" + which.engine + ".jsonl is from " + recorded.version +
                             ", but this is " + real.version + ". Delete the file to record it anew.");
  }
  recorded.version = real.version;
  for (std::size_t i = 0; i < names.size(); ++i) {
    recording& entry = recorded.by_name[names[i]];
    entry.source_hash = hash_of(scripts[i]);
    entry.runs.insert(entry.runs.end(), real.by_script[i].begin(), real.by_script[i].end());
  }
}

bool has_only_stalled(const suite& which, const std::string& name, const recordings& recorded) {
  const step_tree scenario = scenario_of(which.kind, which.engine, name);
  const prediction predicted = predict(scenario, model_of(which.engine), fuel_to_judge);
  return std::ranges::all_of(recorded.by_name.at(name).runs, [&](const real_run& run) {
    return judge(run, scenario, model_of(which.engine), predicted) == verdict::stalled;
  });
}

/// A scenario that stalls runs again. The stalled runs stay on record.
void run_until_no_stall(const suite& which, std::vector<std::string> names, recordings& recorded) {
  for (int attempt = 0; attempt < 4 && !names.empty(); ++attempt) {
    add_runs(which, names, recorded);
    std::erase_if(names, [&](const std::string& name) { return !has_only_stalled(which, name, recorded); });
  }
}

} // namespace

bool try_other_seeds(const suite& which, int first_seed) {
  recordings fresh;
  run_until_no_stall(which, missing_seeds(which, fresh, first_seed), fresh);
  return check({which}, [&](const suite&) { return fresh; });
}

void record(const suite& which) {
  constexpr std::size_t batch_size = 125; // An interrupted campaign loses no more.
  recordings recorded = load_recordings(which.kind, which.engine);
  const std::vector<std::string> regressions = regressions_for(which.engine);
  std::erase_if(recorded.by_name, [&](const auto& entry) {
    const bool is_gone = which.quotas.empty() && std::count(regressions.begin(), regressions.end(), entry.first) == 0;
    if (is_gone) return true;
    const step_tree scenario = scenario_of(which.kind, which.engine, entry.first);
    return !is_fresh(recorded, entry.first, scenario) ||
           (!which.quotas.empty() && !is_rich(scenario, model_of(which.engine)));
  });
  std::vector<std::string> missing =
      which.quotas.empty() ? regressions : missing_seeds(which, recorded, first_seed_of(which.engine));
  std::erase_if(missing, [&](const std::string& name) { return recorded.by_name.contains(name); });

  for (std::size_t first = 0; first < missing.size(); first += batch_size) {
    const auto batch = missing.begin() + static_cast<std::ptrdiff_t>(first);
    run_until_no_stall(
        which, {batch, batch + static_cast<std::ptrdiff_t>(std::min(batch_size, missing.size() - first))}, recorded);
    save_recordings(which.kind, which.engine, recorded);
  }
}

bool check_live(const std::string& engine, const std::string& model) {
  constexpr std::size_t count = 24;
  constexpr int attempts = 6;
  const runtime_model& runtime = model_of(model);
  std::vector<step_tree> waiting;
  for (int seed = first_seed_of(model); waiting.size() < count; ++seed) {
    // A busy machine must not fail the check, so these have one order even with more slack, and several attempts.
    const step_tree scenario = scenario_of("calm", model, std::to_string(seed));
    if (is_rich(scenario, runtime) &&
        predict(scenario, ctloop::detail::widened(runtime, 50), fuel_to_select).orders.size() == 1)
      waiting.push_back(scenario);
  }
  for (int attempt = 1; attempt <= attempts && !waiting.empty(); ++attempt) {
    std::vector<javascript> scripts;
    std::ranges::transform(waiting, std::back_inserter(scripts), javascript_of);
    const engine_runs real = run_on_engine(engine, scripts, 1, conditions::plain);
    std::vector<step_tree> differing;
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      if (predict(waiting[i], runtime, fuel_to_judge).allows(real.by_script[i][0].printed)) continue;
      if (attempt == attempts) show(waiting[i], model, real.by_script[i]);
      differing.push_back(waiting[i]);
    }
    waiting = differing;
    std::cout << engine << " (" << real.version << "), attempt " << attempt << ": " << count - waiting.size() << " of "
              << count << " scenarios agree\n";
  }
  return waiting.empty();
}

bool shrink_disagreement(const step_tree& scenario, const std::string& engine) {
  if (first_disagreement({scenario}, engine) != 0) {
    std::cout << "This run agreed with the model, so there is nothing to shrink.\n";
    return false;
  }
  const step_tree smallest = shrink(scenario, [&](const std::vector<step_tree>& cuts) {
    std::vector<step_tree> judged;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
      if (predict(cuts[i], model_of(engine), fuel_to_select).orders.empty()) continue;
      judged.push_back(cuts[i]);
      places.push_back(i);
    }
    places.push_back(cuts.size());
    return places[first_disagreement(judged, engine)];
  });
  show(smallest, engine, run_on_engine(engine, {javascript_of(smallest)}, 3, conditions::measured).by_script[0]);
  return true;
}

} // namespace conformance
