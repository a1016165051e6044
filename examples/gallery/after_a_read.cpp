// A read's callback runs in the poll phase, and the next phase is check, where immediates run.
// Timers must wait for the loop to come round, so the race of timeout_or_immediate.cpp is gone.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// clang-format off
using after_a_read = script<
    read_file<
        set_timeout<0, console_log<"timeout">>,
        set_immediate<console_log<"immediate">>>>;

static_assert(prints<after_a_read, node<22>, "immediate", "timeout">);
static_assert(prints<after_a_read, node<10>, "immediate", "timeout">);
