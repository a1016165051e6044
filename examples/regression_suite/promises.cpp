// What the application relies on from its promises.
#include "table.hpp"
using namespace suite;

// clang-format off
// A cached value is there in time for the first render, except on the oldest server.
using cached_read = script<
    define_async<"load", await<resolved<>>, console_log<"loaded">>,
    call<"load">,
    then<console_log<"rendered">>>;

// The lock is released after a failure has been reported.
using cleanup = script<
    chain<rejected<"offline">,
          on_fulfilled<console_log<"sent">>,
          on_rejected<log_value<"failed:">>,
          on_finally<console_log<"unlocked">>>,
    console_log<"sending">>;

static_assert(row<cleanup,        everywhere,    "sending", "failed: offline", "unlocked">);
static_assert(row<cached_read,    since_node_14, "loaded", "rendered">);
static_assert(prints<cached_read, node<10>,      "rendered", "loaded">);
