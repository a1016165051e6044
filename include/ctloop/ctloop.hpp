// ctloop: JavaScript's event loop, run by the C++ compiler. This header has the steps, the runtimes and the claims.
#pragma once
#include <ctloop/claims/claims.hpp>
#include <ctloop/claims/results.hpp>
#include <ctloop/steps/browser_steps.hpp>
#include <ctloop/steps/common_steps.hpp>
#include <ctloop/steps/node_steps.hpp>
#include <ctloop/steps/promise_steps.hpp>
#include <ctloop/steps/scenario.hpp>
