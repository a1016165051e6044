// Returning a promise from a handler costs two more microtasks: one calls its then(), one passes its value on.
// The other chain prints 2 and 3 meanwhile.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using returned_promise = script<
    chain<resolved<>,
          on_fulfilled<console_log<"0">, returns<resolved<value<"4">>>>,
          on_fulfilled<console_log<"4">>>,
    chain<resolved<>,
          on_fulfilled<console_log<"1">>,
          on_fulfilled<console_log<"2">>,
          on_fulfilled<console_log<"3">>,
          on_fulfilled<console_log<"5">>>>;

static_assert(prints<returned_promise, browser,  "0", "1", "2", "3", "4", "5">);
static_assert(prints<returned_promise, node<22>, "0", "1", "2", "3", "4", "5">);
