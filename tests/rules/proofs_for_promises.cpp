// The claims about promises and async functions, as static_asserts.
#include "prove.hpp"
#include "scenarios/async_functions.hpp"
#include "scenarios/promises.hpp"

using namespace ctloop::rules;

static_assert(is_proved<promises>);
static_assert(is_proved<async_functions>);
