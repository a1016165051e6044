#include <ctloop/print.hpp>
using namespace ctloop;

#if defined(CASE_no_such_order)
// expect: the scenario has no such order on this runtime
void show() { print_trace<script<console_log<"only">>, browser, 1>(std::cout); }
#endif
