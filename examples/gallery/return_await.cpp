// Awaiting a settled promise takes one microtask and returning it takes two, so `return await` is the quicker.
// In Node 10 the await takes three, and it is the slower.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using return_await = script<
    define_async<"handOver", returns<resolved<>>>,
    define_async<"unwrap", returns<await<resolved<>>>>,
    define_async<"plain">,

    chain<call<"handOver">, on_fulfilled<console_log<"return promise">>>,
    chain<call<"unwrap">, on_fulfilled<console_log<"return await">>>,
    chain<call<"plain">, on_fulfilled<console_log<"return">>>>;

static_assert(prints<return_await, browser,  "return", "return await", "return promise">);
static_assert(prints<return_await, node<22>, "return", "return await", "return promise">);
static_assert(prints<return_await, node<10>, "return", "return promise", "return await">);
