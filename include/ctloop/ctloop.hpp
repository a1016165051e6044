// ctloop: JavaScript's event loop, run by the C++ compiler. This header has the steps, the runtimes and the claims.
#pragma once
// First, because a compiler lists every include on the way to an error.
#include <ctloop/support/refusal_cause.hpp>

// The rest.
#include <ctloop/claims/claims.hpp>
#include <ctloop/claims/results.hpp>
#include <ctloop/steps/browser_steps.hpp>
#include <ctloop/steps/common_steps.hpp>
#include <ctloop/steps/node_steps.hpp>
#include <ctloop/steps/promise_steps.hpp>
#include <ctloop/steps/scenario.hpp>
