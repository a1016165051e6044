// The commands of the program `conformance`. Each returns whether it found all well.
#pragma once
#include "suites.hpp"

#include <functional>

namespace conformance {

/// Runs what a suite still lacks, and saves the recordings.
void record(const suite& which);

/// Runs and checks a whole suite of new scenarios, and saves nothing.
bool try_other_seeds(const suite& which, int first_seed);

bool check(const std::vector<suite>& suites, const std::function<recordings(const suite&)>& runs_of);
bool check_coverage();

/// Runs some scenarios on an engine now, and compares with the model of that name.
bool check_live(const std::string& engine, const std::string& model);

/// Static assertions of what engines printed, for 100 of the scenarios.
std::string typed_checks();

void show(const step_tree& scenario, const std::string& engine, const std::vector<real_run>& runs);
bool shrink_disagreement(const step_tree& scenario, const std::string& engine);

/// Tries to make a real Node print each predicted order of this many racy scenarios.
bool force_orders(const std::string& engine, int count);

} // namespace conformance
