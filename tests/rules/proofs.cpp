// The claims about scenarios of steps, as static_asserts.
#include "prove.hpp"
#include "scenarios/async_functions.hpp"
#include "scenarios/browser_events_and_errors.hpp"
#include "scenarios/browser_frames_and_priorities.hpp"
#include "scenarios/browser_tasks.hpp"
#include "scenarios/node_drain.hpp"
#include "scenarios/node_files_and_messages.hpp"
#include "scenarios/node_immediates.hpp"
#include "scenarios/node_loop.hpp"
#include "scenarios/node_modules_and_exit.hpp"
#include "scenarios/node_timers.hpp"
#include "scenarios/promises.hpp"

using namespace ctloop::rules;

static_assert(is_proved<node_drain>);
static_assert(is_proved<node_loop>);
static_assert(is_proved<node_timers>);
static_assert(is_proved<node_immediates>);
static_assert(is_proved<node_files_and_messages>);
static_assert(is_proved<node_modules_and_exit>);
static_assert(is_proved<browser_tasks>);
static_assert(is_proved<browser_frames_and_priorities>);
static_assert(is_proved<browser_events_and_errors>);
static_assert(is_proved<promises>);
static_assert(is_proved<async_functions>);
