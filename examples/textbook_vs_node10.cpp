// Node as it was long taught, against the real Node 10: where they agree, and where they do not.
#include <ctloop/ctloop.hpp>
#include <ctloop/print.hpp>

#include <iostream>

using namespace ctloop;
// clang-format off

using four_timers = script<
    set_timeout<0, console_log<"setTimeout1">>,
    set_timeout<0, console_log<"setTimeout2">,
                   then<console_log<"promise2">, then<console_log<"promise3">>, console_log<"5">>,
                   set_timeout<0, console_log<"setTimeout4">>>,
    set_timeout<0, console_log<"setTimeout3">>,
    then<console_log<"promise1">>>;

// [agree]
static_assert(agree<four_timers, textbook_node, steady<node<10>>>);

// The real one has more orders, because its clock may tick between two of the setTimeout calls.
static_assert(!agree<four_timers, textbook_node, node<10>>);
// [/agree]

// [differ]
// Both timers are due when the loop starts, but their delays differ.
using two_delays = script<
    set_timeout<1, console_log<"1 ms">, then<console_log<"promise">>>,
    set_timeout<2, console_log<"2 ms">>,
    busy<10>>;

static_assert(prints<two_delays, textbook_node, "1 ms", "2 ms", "promise">);
static_assert(prints<two_delays, node<10>, "1 ms", "promise", "2 ms">);
// [/differ]
// clang-format on

int main() {
  std::cout << "four_timers\n";
  print_side_by_side<four_timers, textbook_node, steady<node<10>>>(std::cout);
  std::cout << "\ntwo_delays\n";
  print_side_by_side<two_delays, textbook_node, node<10>>(std::cout);
}
