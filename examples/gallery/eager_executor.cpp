// A promise's executor runs inside the constructor, like any other call.
// resolve() only queues the handler, which waits until the timer has returned.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using eager_executor = script<
    new_promise<"p",
        console_log<"executor">,
        set_timeout<0, console_log<"timer starts">, resolve<"p">, console_log<"timer ends">>>,
    chain<promise<"p">, on_fulfilled<console_log<"then">>>,
    console_log<"script end">>;

static_assert(prints<eager_executor, browser,  "executor", "script end", "timer starts", "timer ends", "then">);
static_assert(prints<eager_executor, node<22>, "executor", "script end", "timer starts", "timer ends", "then">);
