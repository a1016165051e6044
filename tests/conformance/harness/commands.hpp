// The commands of the program `conformance`. Each returns whether it found all well.
#pragma once
#include "suites.hpp"

namespace conformance {

/// Runs what a suite still lacks, up to `limit` scenarios, and saves the recordings.
void record(const suite& which, std::size_t limit);

bool check(const std::vector<suite>& suites);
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
