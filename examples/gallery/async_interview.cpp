// An async function runs at once up to its first await, and the rest is a microtask, queued before promise2.
// Node 10 spends three microtasks on that await in place of one, so there promise2 gets ahead.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using async_interview = script<
    define_async<"async1",
        console_log<"async1 start">,
        await<call<"async2">>,
        console_log<"async1 end">>,
    define_async<"async2", console_log<"async2">>,

    console_log<"script start">,
    set_timeout<0, console_log<"setTimeout">>,
    call<"async1">,
    chain<new_promise<"p", console_log<"promise1">, resolve<"p">>,
          on_fulfilled<console_log<"promise2">>>,
    console_log<"script end">>;

static_assert(prints<async_interview, browser,
    "script start", "async1 start", "async2", "promise1", "script end", "async1 end", "promise2", "setTimeout">);
static_assert(prints<async_interview, node<22>,
    "script start", "async1 start", "async2", "promise1", "script end", "async1 end", "promise2", "setTimeout">);
static_assert(prints<async_interview, node<10>,
    "script start", "async1 start", "async2", "promise1", "script end", "promise2", "async1 end", "setTimeout">);
