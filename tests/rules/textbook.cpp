// The textbook's account of the two loops, sentence by sentence. No engine is textbook_node, so these lines come from
// that account: see docs/runtimes.md.
#include "rule.hpp"

namespace ctloop::rules {
// clang-format off

// A browser takes one macrotask (the script, a timer, an I/O event), runs all microtasks, and repeats.
static_assert(prints<script<io_event<10, say<"data">, job<"job 3">>, timer<0, "timer", job<"job 2">>, job<"job 1">>,
                     steady<browser>, "job 1", "timer", "job 2", "data", "job 3">);

// Node has six phases,
static_assert(std::is_same_v<node_phases, mp_list<phase_c<phase::timers>, phase_c<phase::pending>,
    phase_c<phase::idle_prepare>, phase_c<phase::poll>, phase_c<phase::check>, phase_c<phase::close>>>);

// which run in a cycle. Connections and data come in at poll.
using one_of_each = script<
    close_callback<say<"close">, timer<1, "timers again">>, immediate<"check">, io_event<0, say<"poll">>,
    pending_callback<say<"pending">>, timer<1, "timers">>;
static_assert(prints<one_of_each, textbook_node, "timers", "pending", "poll", "check", "close", "timers again">);

// Ticks run before microtasks.
static_assert(prints<script<job<"job">, tick<"tick">>, textbook_node, "tick", "job">);

// Each phase runs its whole queue, then all ticks, then all microtasks.
template <template <class...> class Queue>
using two_in = script<Queue<say<"callback">, job<"job">, tick<"tick">>, Queue<say<"callback">>, busy<5>>;
template <class Scenario>
concept drains_after_the_phase = prints<Scenario, textbook_node, "callback", "callback", "tick", "job">;
template <class... Steps> using zero_timeout = set_timeout<0, Steps...>;
template <class... Steps> using data = io_event<0, Steps...>;

static_assert(drains_after_the_phase<two_in<zero_timeout>>);
static_assert(drains_after_the_phase<two_in<pending_callback>>);
static_assert(drains_after_the_phase<two_in<data>>);
static_assert(drains_after_the_phase<two_in<read_file>>);
static_assert(drains_after_the_phase<two_in<set_immediate>>);
static_assert(prints<script<close_callback<say<"a">, tick<"tick">>, close_callback<say<"a">, job<"job">>>,
                     textbook_node, "a", "a", "tick", "job">);

// The timers' queue is whole whatever their delays.
static_assert(prints<script<timer<1, "a", job<"job">>, timer<2, "b">, busy<5>>, textbook_node, "a", "b", "job">);

// From Node 11 on they drain after each callback, as in a browser.
using job_between_timers = script<timer<0, "a", job<"job">>, timer<0, "b">>;
static_assert(agree<job_between_timers, node<11>, browser>);
static_assert(!agree<job_between_timers, textbook_node, browser>);

// Poll runs the I/O callbacks and blocks for more: the loop does not go round in between.
using loose_immediate = steps<named<"i", immediate<"check">>, unref<"i">>;
static_assert(prints<script<io_event<10, say<"first">, loose_immediate>, io_event<20, say<"second">>>, textbook_node,
                     "first", "second", "check">);

// It stops when a timer falls due,
static_assert(prints<script<io_event<10, say<"first">>, io_event<30, say<"second">>, timer<20, "timer">>,
                     textbook_node, "first", "timer", "second">);

// or an immediate waits,
static_assert(prints<script<io_event<10, say<"first">, immediate<"check">>, io_event<20, say<"second">>>,
                     textbook_node, "first", "check", "second">);

// and after a maximum number of events, so that it cannot starve the loop.
namespace {
constexpr node_rules with_poll_maximum(node_rules rules, int events) {
  rules.max_poll_events = events;
  return rules;
}
} // namespace
using textbook_of_two_events = steady<node_runtime<node_phases, with_poll_maximum(textbook_node::model.node, 2)>>;
using flood = script<define<"serve", io_event<0, say<"data">, before_run<5, call<"serve">>>>, call<"serve">,
                     immediate<"check">>;
static_assert(prints<flood, textbook_node, "data", "data", "data", "data", "data", "check">);
static_assert(prints<flood, textbook_of_two_events, "data", "data", "check", "data", "data", "data">);

// With immediates waiting, check and close follow.
static_assert(prints<script<io_event<10, timer<1, "timers">, close_callback<say<"close">>, immediate<"check">, busy<5>>>,
                     textbook_node, "check", "close", "timers">);

// With only timers, the loop goes round. With nothing, it ends.
using two_rounds = script<process_on<"exit", say<"exit">>, io_event<10, say<"poll">, timer<5, "timers">>>;
static_assert(prints<two_rounds, textbook_node, "poll", "timers", "exit">);
static_assert(prints<script<>, textbook_node>);

// Its test case: neither runtime prints the other's order.
using four_timers = script<
    timer<0, "setTimeout1">,
    timer<0, "setTimeout2", job<"promise2", job<"promise3">, say<"5">>, timer<0, "setTimeout4">>,
    timer<0, "setTimeout3">,
    job<"promise1">>;
using browser_order =
    lines<"promise1", "setTimeout1", "setTimeout2", "promise2", "5", "promise3", "setTimeout3", "setTimeout4">;
using textbook_order =
    lines<"promise1", "setTimeout1", "setTimeout2", "setTimeout3", "promise2", "5", "promise3", "setTimeout4">;
static_assert(prints_t<four_timers, browser, browser_order>::value);
static_assert(prints_t<four_timers, textbook_node, textbook_order>::value);
static_assert(!may_print_t<four_timers, browser, textbook_order>::value);
static_assert(!may_print_t<four_timers, textbook_node, browser_order>::value);

// clang-format on
} // namespace ctloop::rules
