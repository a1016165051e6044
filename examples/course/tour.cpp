// One scenario at each stop on its way through the real source. docs/course/tour.md is the guide.
#include <ctloop/print.hpp>

#include <iostream>

using namespace ctloop;

// [type]
using tour = script<set_timeout<0, console_log<"timer">>, then<console_log<"promise">>, console_log<"script">>;

static_assert(tour::lowered.child_count == 3);
static_assert(tour::lowered.children[0]->op == detail::operation::set_timeout);
// [/type]

// [program]
static_assert(tour::make_program().steps.size == 6);
static_assert(tour::make_program().text_of(3) == "script");
// [/program]

// [run]
static_assert([] {
  const outcome found = analyse(tour::make_program(), chromium::model);
  return found.orders.size == 1 && found.line(0, 0) == "script" && found.line(0, 2) == "timer";
}());
// [/run]

// [claim]
static_assert(prints<tour, chromium, "script", "promise", "timer">);
static_assert(output_v<tour, chromium>[1] == "promise");
// [/claim]

// [print]
int main() { print<tour, chromium>(std::cout); }
// [/print]
