// What changes for the server when Node is upgraded.
#include "table.hpp"
using namespace suite;

// clang-format off
// A flush on the next tick covers both writes only on Node 10.
using batched_writes = script<
    set_immediate<console_log<"write a">, next_tick<console_log<"flush">>>,
    set_immediate<console_log<"write b">>>;

// A rejection that nobody handles ends a newer process.
using forgotten_catch = script<
    process_on<"exit", console_log<"exit">>,
    rejected<"offline">,
    set_immediate<console_log<"still running">>>;

static_assert(prints<batched_writes,  node<10>,         "write a", "write b", "flush">);
static_assert(row<batched_writes,     servers_since_14, "write a", "flush", "write b">);
static_assert(row<forgotten_catch,    servers_until_14, "still running", "exit">);
static_assert(prints<forgotten_catch, node<22>,         "exit">);
static_assert(exits_with<forgotten_catch, node<22>, 1>);
