// What the compiler says. Each refusal stands under `!`, to show that it is an error and not a false claim.
// max-lines: 50
// reject: maximum
#include <ctloop/ctloop.hpp>

using namespace ctloop;
using a = console_log<"apple">;
using b = console_log<"banana">;
using race = script<set_timeout<0, a>, set_immediate<b>>;

#if defined(CASE_wrong_order)
// expect: difference_at_line_expected_actual<2,
// expect-label: cherry
// expect-label: banana
using fruit = script<set_timeout<0, b>, then<a>>;
static_assert(prints<fruit, browser, "apple", "cherry">);

#elif defined(CASE_race)
// expect: race_at_line_use_steady_or_may_print<1,
static_assert(prints<race, node<22>, "apple", "banana">);

#elif defined(CASE_output_of_a_race)
// expect: the scenario is a race, so it has no single output. Use steady<>
static_assert(!output_v<race, node<22>>.empty());

#elif defined(CASE_not_a_step)
// expect: this is not a step
// expect-label: double
static_assert(!prints<script<then<double>>, browser>);

#elif defined(CASE_not_a_scenario)
// expect: the first argument is not a scenario. Wrap the steps in script<...>
static_assert(!prints<then<a>, browser>);

#elif defined(CASE_node_step_in_a_browser)
// expect: browsers do not have this Node API
// expect-label: next_tick
static_assert(!prints<script<next_tick<a>>, browser>);

#elif defined(CASE_missing_api)
// expect: this version of the runtime does not have this API
// expect-label: queue_microtask
static_assert(!is_deterministic<script<queue_microtask<a>>, node<10>>);

#elif defined(CASE_unknown_name)
// expect: no step gives this name
// expect-label: tiemr
static_assert(!may_print<script<named<"timer", set_timeout<0, a>>, clear_timeout<"tiemr">>, browser>);

#elif defined(CASE_starving)
// expect: this queue keeps refilling and starves the rest of the loop
// expect-label: nextTick
static_assert(!prints<script<define<"again", next_tick<call<"again">>>, call<"again">, set_timeout<0, a>>, node<22>>);

#elif defined(CASE_endless)
// expect: the scenario never ends
// expect-label: timers
static_assert(!exits_with<script<set_interval<5, a>>, node<22>, 0>);

#elif defined(CASE_no_first_lines)
// expect: browsers do not have this Node API
static_assert(starts_with<script<next_tick<a>>, browser>);

#elif defined(CASE_foreign_phases)
// expect: browser_phases_with_task
static_assert(!prints<script<a>, browser_runtime<node_phases, browser_rules{}>>);

#elif defined(CASE_unrecorded_node)
// expect: this version of Node has not been recorded
static_assert(!prints<script<a>, node<13>>);
#endif
