// The claims about a browser's loop, as static_asserts.
#include "prove.hpp"
#include "scenarios/browser_events_and_errors.hpp"
#include "scenarios/browser_frames_and_priorities.hpp"
#include "scenarios/browser_tasks.hpp"

using namespace ctloop::rules;

static_assert(is_proved<browser_tasks>);
static_assert(is_proved<browser_frames_and_priorities>);
static_assert(is_proved<browser_events_and_errors>);
