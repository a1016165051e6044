// One scenario, proved for three runtimes and then printed.
// clang-format off
// [readme]
#include <ctloop/ctloop.hpp>
using namespace ctloop;

using four_timers = script<
    set_timeout<0, console_log<"setTimeout1">>,
    set_timeout<0, console_log<"setTimeout2">,
                   then<console_log<"promise2">, then<console_log<"promise3">>, console_log<"5">>,
                   set_timeout<0, console_log<"setTimeout4">>>,
    set_timeout<0, console_log<"setTimeout3">>,
    then<console_log<"promise1">>>;

static_assert(prints<four_timers, browser,
    "promise1", "setTimeout1", "setTimeout2", "promise2", "5", "promise3", "setTimeout3", "setTimeout4">);
static_assert(prints<four_timers, textbook_node,
    "promise1", "setTimeout1", "setTimeout2", "setTimeout3", "promise2", "5", "promise3", "setTimeout4">);

// Real Node 10 prints the second order too, unless its clock ticks between two of the setTimeout calls.
static_assert(prints<four_timers, steady<node<10>>,
    "promise1", "setTimeout1", "setTimeout2", "setTimeout3", "promise2", "5", "promise3", "setTimeout4">);
static_assert(!is_deterministic<four_timers, node<10>>);
// [/readme]
// clang-format on

// [main]
#include <ctloop/print.hpp>

#include <iostream>

int main() {
  print_side_by_side<four_timers, browser, steady<node<10>>, steady<node<11>>>(std::cout,
                                                                               {"browser", "Node 10", "Node 11+"});
}
// [/main]
