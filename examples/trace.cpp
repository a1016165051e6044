// A race, the trace of its second order, and the claims that pin it down.
// [printers]
#include <ctloop/print.hpp>

#include <iostream>
using namespace ctloop;

using race = script<set_timeout<0, console_log<"timeout">, then<console_log<"job">>>,
                    set_immediate<console_log<"immediate">>, next_tick<console_log<"tick">>>;

int main() {
  print<race, node<22>>(std::cout);
  std::cout << '\n';
  print_trace<race, node<22>, 1>(std::cout);
  std::cout << '\n';
  print_static_assert<race, node<22>>(std::cout, "race");
}
// [/printers]
