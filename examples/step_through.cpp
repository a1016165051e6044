// A page to step through. Call `write_page(std::cout)`, send the output to a file, and open that in a browser.
#include <ctloop/print.hpp>

using namespace ctloop;

// NOLINTBEGIN(misc-use-internal-linkage): your main() calls it.
// [page]
using timer_then_job =
    script<set_timeout<0, console_log<"timer 1">, then<console_log<"job">>>, set_timeout<0, console_log<"timer 2">>>;

void write_page(std::ostream& out) { print_html<timer_then_job, browser, node<10>>(out, "A job between two timers"); }
// [/page]
// NOLINTEND(misc-use-internal-linkage)
