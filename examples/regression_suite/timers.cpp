// What the application relies on from its timers.
#include "table.hpp"
using namespace suite;

// clang-format off
// The spinner appears during the second wait, not the first.
using backoff = script<
    define_async<"retry",
        console_log<"attempt 1">, await<sleep_for<50>>,
        console_log<"attempt 2">, await<sleep_for<100>>,
        console_log<"attempt 3">>,
    set_timeout<100, console_log<"show spinner">>,
    call<"retry">>;

// Two quick edits are saved once, and cancel the autosave.
using debounce = script<
    define<"edit",
        clear_timeout<"save">,
        named<"save", set_timeout<100, console_log<"saved">>>,
        console_log<"edited">>,
    named<"save", set_timeout<100, console_log<"autosaved">>>,
    call<"edit">,
    set_timeout<50, call<"edit">>>;

static_assert(row<backoff,  everywhere, "attempt 1", "attempt 2", "show spinner", "attempt 3">);
static_assert(row<debounce, everywhere, "edited", "edited", "saved">);
