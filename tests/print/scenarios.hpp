#pragma once
#include <ctloop/ctloop.hpp>

namespace scenarios {
using namespace ctloop;

// clang-format off
using four_timers = script<
    set_timeout<0, console_log<"setTimeout1">>,
    set_timeout<0, console_log<"setTimeout2">,
                   then<console_log<"promise2">, then<console_log<"promise3">>, console_log<"5">>,
                   set_timeout<0, console_log<"setTimeout4">>>,
    set_timeout<0, console_log<"setTimeout3">>,
    then<console_log<"promise1">>>;

using race = script<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>>;

using every_node_queue = script<
    set_timeout<40, console_log<"late">>,
    named<"never", set_timeout<30, console_log<"never">>>,
    named<"beat", set_interval<10, console_log<"beat">, on_run<2, clear_interval<"beat">>>>,
    io_event<15, console_log<"数据">, set_immediate<console_log<"immediate">>, close_callback<console_log<"closed">>>,
    stat_file<console_log<"stat">, pending_callback<console_log<"pending">>>,
    async_call<await<>, console_log<"resumed">, clear_timeout<"never">>,
    message_channel<"a", "b">, on_message<"b", console_log<"message">, close_port<"b">>, post_message<"a">,
    next_tick<console_log<"tick">>,
    set_exit_code<3>>;

using every_browser_queue = script<
    element<"button">,
    mutation_observer<"button", console_log<"mutated">>,
    add_event_listener<"button", "click", console_log<"click">, mutate<"button">>,
    user_click<20, "button">,
    request_animation_frame<console_log<"frame">>,
    request_idle_callback<console_log<"idle">>,
    post_task<task_priority::background, console_log<"background">>,
    message_channel<"a", "b">, on_message<"b", console_log<"message">>, start_port<"b">, post_message<"a">,
    window_post_message<>,
    chain<rejected<"no">, on_fulfilled<console_log<"skipped">>, on_rejected<console_log<"caught">>>,
    set_timeout<5, console_log<"timeout">>>;

using markup = script<
    set_timeout<0, console_log<"</script><b>">>,
    then<console_log<"<!--<script>">, console_log<"<img src=x onerror=\"document.title='lost'\"> & \\ \xff\n中文">>>;
// clang-format on

template <unsigned Count> using many_timers = script<repeat<Count, set_timeout<0, console_log<"timer">>>>;

} // namespace scenarios
