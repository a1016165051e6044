// The single header, with the core and two of the parts that are opt-in.
#define CTLOOP_WITH_JS
#define CTLOOP_WITH_PRINT
#include <ctloop.hpp>

using namespace ctloop;

using as_types = script<set_timeout<0, console_log<"timer">>, then<console_log<"job">>>;
static_assert(prints<as_types, node<22>, "job", "timer">);
static_assert(!prints<as_types, node<22>, "timer", "job">);

using as_text = js<"setTimeout(() => console.log('timer')); Promise.resolve().then(() => console.log('job'))">;
static_assert(prints<as_text, browser, "job", "timer">);

int main() {}
