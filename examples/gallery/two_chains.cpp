// A link is queued only when the link before it has run, and it goes to the back of the queue.
// So neither chain runs to its end: they take turns.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
template <label Text> using then_log = on_fulfilled<console_log<Text>>;

using two_chains = script<
    chain<resolved<>, then_log<"a1">, then_log<"a2">, then_log<"a3">>,
    chain<resolved<>, then_log<"b1">, then_log<"b2">, then_log<"b3">>>;

static_assert(prints<two_chains, browser,  "a1", "b1", "a2", "b2", "a3", "b3">);
static_assert(prints<two_chains, node<22>, "a1", "b1", "a2", "b2", "a3", "b3">);
