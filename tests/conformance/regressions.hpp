// Scenarios that a real engine once ran otherwise than the model said, cut down. recordings/ has what engines print.
#pragma once
#include <ctloop/ctloop.hpp>

#include <string_view>

namespace conformance {

struct regression {
  std::string_view name;
  std::string_view engines;
  const ctloop::detail::step_node* scenario;
};

using namespace ctloop;

template <label Text> using say = console_log<Text>;
template <label Event, class... Steps> using on_window = add_event_listener<"window", Event, Steps...>;
using catching = process_on<"uncaughtException", say<"caught">>;
using reporting = process_on<"unhandledRejection", log_value<"unhandled", argument>>;
template <label Promise> using handle = chain<promise<Promise>, on_rejected<>>;
using timer_against_yield = steps<set_timeout<0, say<"timer">>, chain<scheduler_yield, on_fulfilled<say<"yield">>>>;

inline constexpr std::string_view browsers = "chromium firefox";
inline constexpr std::string_view all_nodes =
    "node10 node11 node12 node14 node15 node16 node18 node20 node22 node24 node26";
inline constexpr std::string_view nodes_with_ports = "node15 node16 node18 node20 node22 node24 node26";

// clang-format off
inline constexpr regression regressions[] = {
  {"long_timer_waits_for_a_short_one", browsers, &script<
      set_timeout<35, say<"35">>, set_timeout<30, set_timeout<10, say<"30 + 10">>>>::lowered},
  {"idle_timeout_waits_for_a_timer", browsers, &script<
      request_idle_callback_within<10, say<"idle">>, set_timeout<15, say<"timer">>, busy<30>>::lowered},
  {"delayed_timers_give_way", browsers, &script<
      repeat<6, set_timeout<5, say<"delayed">, on_run<1, set_timeout<0, say<"zero">>>>>, busy<8>>::lowered},
  {"interval_is_ahead_of_a_later_timer", browsers, &script<
      named<"i", set_interval<1, say<"interval">, on_run<2, clear_interval<"i">>>>,
      set_timeout<2, say<"timeout">>, post_task<task_priority::background, say<"background">>>::lowered},
  {"timers_part_within_a_millisecond", browsers, &script<
      on_window<"message", say<"message">>, set_timeout<1, say<"first">, window_post_message<>>,
      repeat<40, resolved<>>, element<"e">, dispatch_event<"e", "click">, set_timeout<1, say<"second">>,
      post_task<task_priority::background, say<"background">>>::lowered},
  {"timer_falls_due_before_a_frame", browsers, &script<
      set_timeout<10, say<"timer">>, request_animation_frame<say<"frame">, set_timeout<0, say<"zero">>>,
      busy<40>>::lowered},
  {"frame_passes_an_overdue_timer", browsers, &script<
      set_timeout<1, say<"timer">>, busy<10>, request_animation_frame<say<"frame">>, busy<20>>::lowered},
  {"scheduler_task_ends_a_batch_of_timers", browsers, &script<
      set_timeout<0, say<"first">, post_task<task_priority::user_visible, say<"task">>>,
      set_timeout<0, say<"second">>>::lowered},
  {"posted_task_settles_after_its_microtasks", browsers, &script<
      chain<post_task<task_priority::user_visible, then<say<"1">, then<say<"2">>>>, on_fulfilled<say<"settled">>>>::lowered},
  {"handler_added_during_the_report", browsers, &script<
      on_window<"unhandledrejection", say<"unhandled">, then<handle<"p">>>, on_window<"rejectionhandled", say<"handled">>,
      named<"p", rejected<"e">>>::lowered},
  {"module_with_await_throws", browsers, &es_module<
      on_window<"error", say<"error">>, then<say<"1">, then<say<"2">, then<say<"3">>>>, throws<"e">, await<>>::lowered},
  {"result_of_an_unused_then", browsers, &script<
      then<returns<thenable<"a", say<"then">>>>,
      chain<rejected<"e">, on_rejected<returns<thenable<"b", say<"catch">>>>>,
      chain<resolved<>, on_finally<returns<thenable<"c", say<"finally">>>>>,
      named<"kept", chain<resolved<>, on_fulfilled<returns<thenable<"d", say<"kept">>>>>>>::lowered},
  {"yield_in_an_idle_callback", browsers, &script<request_idle_callback<timer_against_yield>>::lowered},
  {"yield_in_an_idle_callback_that_timed_out", browsers, &script<
      request_idle_callback_within<1, timer_against_yield>, busy<20>>::lowered},
  {"yield_after_a_settled_promise", browsers, &script<
      post_task<task_priority::background, then<timer_against_yield>>>::lowered},
  {"yield_after_a_pending_promise", browsers, &script<
      post_task<task_priority::background, chain<resolved<>, on_fulfilled<>, on_fulfilled<timer_against_yield>>>>::lowered},
  {"yield_after_a_thenable", browsers, &script<
      post_task<task_priority::background, resolved<thenable<"t", timer_against_yield>>>>::lowered},
  {"backlog_of_a_closed_port", browsers, &script<
      message_channel<"a", "b">, on_message<"a", log_value<"got", argument>>, post_message<"b", "before">,
      close_port<"a">, post_message<"b", "after">>::lowered},

  {"first_message_is_slow", nodes_with_ports, &script<
      say<"start">, message_channel<"a", "b">, on_message<"a", close_port<"a">, set_timeout<0, say<"zero">>>,
      post_message<"b", "m">, set_timeout<30, say<"30">>>::lowered},
  {"first_channel_is_slow", nodes_with_ports, &script<
      set_timeout<7, say<"7">>, message_channel<"a", "b">, set_timeout<0, say<"zero">>>::lowered},
  {"post_from_a_closing_port", nodes_with_ports, &script<
      message_channel<"a", "b">, on_message<"a", log_value<"got", argument>>, post_message<"b", "before">,
      close_port<"b">, post_message<"b", "after">>::lowered},
  {"throw_ends_the_turn_of_a_port", nodes_with_ports, &script<
      catching, message_channel<"a", "b">, on_message<"a", log_value<"got", argument>, on_run<1, next_tick<throws<"e">>>>,
      post_message<"b", "1">, post_message<"b", "2">, close_port<"b">, set_immediate<say<"immediate">>>::lowered},
  {"port_made_in_a_left_tick_waits", nodes_with_ports, &script<
      catching, next_tick<throws<"e">>, set_immediate<say<"immediate">>,
      next_tick<message_channel<"a", "b">, on_message<"a", say<"message">, close_port<"a">>, post_message<"b", "m">>>::lowered},
  {"start_up_work_drains", all_nodes, &script<
      catching, repeat<3, next_tick<throws<"e">>>, next_tick<say<"tick">>, set_immediate<say<"immediate">>>::lowered},
  {"drain_before_immediates", all_nodes, &script<
      catching, set_timeout<30, stat_file<set_immediate<say<"immediate">>, next_tick<throws<"e">>,
                                          next_tick<say<"tick">>>>>::lowered},
  {"file_job_after_a_skipped_drain", all_nodes, &script<
      catching, say<"start">, next_tick<throws<"e">>, next_tick<say<"tick">>, read_file<say<"read">>,
      set_immediate<say<"immediate">>>::lowered},
  {"timer_call_repeats_after_a_tick_throws", all_nodes, &script<
      catching, set_timeout<20, pending_callback<say<"pending">>, next_tick<throws<"e">>, next_tick<say<"tick">>>>::lowered},
  {"timer_call_repeats_with_a_fresh_reading", all_nodes, &script<
      process_on<"uncaughtException", busy<15>>,
      set_timeout<20, set_timeout<10, say<"timer">>, set_immediate<say<"immediate">>, throws<"e">>>::lowered},
  {"unreferenced_timer_throws", all_nodes, &script<
      catching, named<"t", set_timeout<20, set_immediate<say<"immediate">>, next_tick<say<"tick">>, throws<"e">>>,
      unref<"t">, set_timeout<60>>::lowered},
  {"tick_from_rejection_handled", all_nodes, &script<
      reporting, process_on<"rejectionHandled", next_tick<say<"tick">>>, named<"p", rejected<"e">>,
      set_timeout<30, set_immediate<say<"immediate">>, handle<"p">>>::lowered},
  {"handler_added_during_an_earlier_report", all_nodes, &script<
      reporting, process_on<"unhandledRejection", handle<"q">>, process_on<"rejectionHandled", say<"handled">>,
      named<"p", rejected<"1">>, named<"q", rejected<"2">>>::lowered},
  {"rejection_at_exit", all_nodes, &script<reporting, process_on<"exit", named<"p", rejected<"e">>>>::lowered},
  {"fatal_rejection_at_exit", all_nodes, &script<process_on<"exit", named<"p", rejected<"e">>>>::lowered},
  {"exit_code_outlasts_that_rejection", all_nodes, &script<
      set_exit_code<3>, process_on<"exit", named<"p", rejected<"e">>>>::lowered},
};
// clang-format on

} // namespace conformance
