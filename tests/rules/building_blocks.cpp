// Runtimes of one's own, scenarios built with MP11, and the public names beside the C library's.
#include <ctloop/ctloop.hpp>

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/bind.hpp>

#include <cmath>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace ctloop;
using namespace boost::mp11;
// clang-format off

namespace own_runtimes {

// Poll takes no more events than its maximum, and the rest wait a turn.
template <int Events> using polling = steady<node_runtime<node_phases, node_rules{.max_poll_events = Events}>>;
using three_events = script<
    io_event<0, console_log<"1">>, io_event<0, console_log<"2">>, io_event<0, console_log<"3">>,
    set_immediate<console_log<"check">, set_immediate<console_log<"next check">>>>;
static_assert(prints<three_events, polling<1>, "1", "check", "2", "next check", "3">);
static_assert(prints<three_events, polling<2>, "1", "2", "check", "3", "next check">);
static_assert(prints<three_events, polling<3>, "1", "2", "3", "check", "next check">);

// The loop follows the list of phases.
using one_of_each = script<
    set_timeout<1, console_log<"timers">>, pending_callback<console_log<"pending">>, stat_file<console_log<"poll">>,
    set_immediate<console_log<"check">>, close_callback<console_log<"close">>>;
template <class Phases> using with_phases = steady<node_runtime<Phases, node_rules{}>>;
static_assert(prints<one_of_each, with_phases<node_phases>, "timers", "pending", "poll", "check", "close">);
static_assert(prints<one_of_each, with_phases<mp_reverse<node_phases>>, "close", "check", "poll", "pending", "timers">);

// A phase may come twice.
using nested = script<set_immediate<set_immediate<console_log<"check">>>, close_callback<console_log<"close">>>;
static_assert(prints<nested, with_phases<node_phases>, "close", "check">);
static_assert(prints<nested, with_phases<mp_push_front<node_phases, phase_c<phase::check>>>, "check", "close">);

// A browser runs the first of its phases that has work.
using frame_and_timer = script<
    request_animation_frame<console_log<"frame">>, set_timeout<0, console_log<"timer">>, busy<20>>;
using tasks_first = mp_list<phase_c<phase::task>, phase_c<phase::input>, phase_c<phase::rendering>, phase_c<phase::idle>>;
static_assert(prints<frame_and_timer, steady<browser_runtime<browser_phases, browser_rules{}>>, "frame", "timer">);
static_assert(prints<frame_and_timer, steady<browser_runtime<tasks_first, browser_rules{}>>, "timer", "frame">);

// Any timer may be late by any amount, so no margin is safe from enough slack.
using wide_margin = script<set_timeout<100, console_log<"100">>, set_timeout<1, console_log<"1">>>;
static_assert(prints<wide_margin, node<22>, "1", "100">);
static_assert(may_print<wide_margin, with_slack<node<22>, 100>, "100", "1">);

} // namespace own_runtimes

namespace composition {

using letters = mp_list<console_log<"a">, console_log<"b">, console_log<"c">>;
using plain = mp_rename<letters, script>;
static_assert(prints<mp_reverse<plain>, browser, "c", "b", "a">);
static_assert(prints<mp_append<mp_transform<then, plain>, script<console_log<"first">>>, browser, "first", "a", "b", "c">);
static_assert(prints<mp_repeat_c<script<console_log<"a">>, 2>, browser, "a", "a">);
static_assert(prints<mp_remove<plain, console_log<"b">>, browser, "a", "c">);

// The body of a step that takes only types is a list too, and `steps` carries a list into any other.
static_assert(prints<script<mp_rename<letters, next_tick>, console_log<"first">>, node<22>, "first", "a", "b", "c">);
static_assert(prints<script<set_timeout<0, mp_rename<letters, steps>>, then<console_log<"first">>>, browser,
                     "first", "a", "b", "c">);

// A fold nests: each tick queues the next, and all of them precede the promise.
using nested_ticks = mp_reverse_fold<letters, steps<>, next_tick>;
static_assert(prints<script<then<console_log<"last">>, nested_ticks>, node<22>, "a", "b", "c", "last">);

// A script becomes a module by its name alone.
using tick_and_job = script<next_tick<console_log<"tick">>, then<console_log<"job">>>;
static_assert(prints<tick_and_job, node<22>, "tick", "job">);
static_assert(prints<mp_rename<tick_and_job, es_module>, node<22>, "job", "tick">);

// Claims are predicates over lists of runtimes, and outputs are lists.
using immediates = script<set_immediate<then<console_log<"job">>>, set_immediate<console_log<"next">>>;
template <class Runtime> using drains_late = prints_t<immediates, Runtime, lines<"next", "job">>;
static_assert(std::is_same_v<mp_filter<drains_late, mp_list<textbook_node, node<10>, node<11>>>,
                             mp_list<textbook_node, node<10>>>);
static_assert(std::is_same_v<mp_reverse<output_t<plain, browser>>, lines<"c", "b", "a">>);

} // namespace composition

// Each name is looked up from the global scope, where a clash with the C library would be ambiguous.

template <template <class...> class...> constexpr bool of_types = true;
template <class...> constexpr bool types = true;

static_assert(of_types<script, es_module, steps, then, queue_microtask, try_block, catch_block, finally_block,
    on_fulfilled, on_rejected, on_finally, promise_all, promise_all_settled, promise_race, promise_any, async_call,
    set_immediate, next_tick, read_file, stat_file, pending_callback, close_callback, request_animation_frame,
    request_idle_callback>);

static_assert(types<console_log<"">, set_timeout<0>, set_interval<0>, busy<0>, io_event<0>, named<"", undefined>,
    clear_timeout<"">, clear_interval<"">, remove_listener<"">, repeat<0>, on_run<1>, before_run<1>, define<"">,
    call<"">, value<"">, argument, log_value<"">, returns<>, throws<"">, message_channel<"", "">, on_message<"">,
    post_message<"">, close_port<"">, resolved<>, rejected<"">, new_promise<"">, thenable<"">, promise<"">, resolve<"">,
    reject<"", "">, chain<undefined>, on_either<on_fulfilled<>, on_rejected<>>, define_async<"">, await<>, sleep_for<0>,
    clear_immediate<"">, unref<"">, ref<"">, refresh<"">, read_file_promise, stat_file_promise, process_on<"">,
    process_exit<>, set_exit_code<0>, emitter_on<"", "">, emitter_once<"", "">, emit<"", "">,
    cancel_animation_frame<"">, request_idle_callback_within<0>, cancel_idle_callback<"">,
    post_task<task_priority::background>, scheduler_yield, window_post_message<>, start_port<"">, element<"">,
    add_event_listener<"", "">, add_once_listener<"", "">, add_capture_listener<"", "">, dispatch_event<"", "">,
    user_click<0, "">, stop_propagation, stop_immediate_propagation, mutation_observer<"">, mutate<"">>);

static_assert(types<browser, chromium, firefox, node<22>, textbook_node, steady<browser>, with_slack<browser, 0>,
    recorded_runtimes, node_phases, browser_phases, phase, phase_c<phase::poll>, drain_point, timer_layout, node_rules,
    browser_rules, language_rules, api, api_set, slack, runtime_model, label<1>, line<"">, lines<>, text_view, refusal,
    refusal_cause, outcome, inquiry, search_goal, limits, run_options, replayed, order_view, trace_event, trace_kind,
    queue>);

using hello = script<console_log<"hello">>;
static_assert(step<busy<0>> && scenario<hello> && runtime<browser> && runnable<decltype(hello::make_program())>);
static_assert(starts_with<hello, browser> && is_deterministic<hello, browser> && exits_with<hello, browser, 0>);
static_assert(output_v<hello, browser>[0] == "hello" && orders_v<hello, browser>.size() == 1);

// The C library's names are still its own.
static_assert(types<decltype(log(1.0)), decltype(round(1.0)), decltype(close(0)), decltype(read(0, nullptr, 0)),
    decltype(poll(nullptr, 0, 0)), decltype(sleep(0)), decltype(pause()), decltype(_exit(0)), struct stat>);
