// The claims about Node's loop, as static_asserts.
#include "prove.hpp"
#include "scenarios/node_drain.hpp"
#include "scenarios/node_files_and_messages.hpp"
#include "scenarios/node_immediates.hpp"
#include "scenarios/node_loop.hpp"
#include "scenarios/node_modules_and_exit.hpp"
#include "scenarios/node_timers.hpp"

using namespace ctloop::rules;

static_assert(is_proved<node_drain>);
static_assert(is_proved<node_loop>);
static_assert(is_proved<node_timers>);
static_assert(is_proved<node_immediates>);
static_assert(is_proved<node_files_and_messages>);
static_assert(is_proved<node_modules_and_exit>);
