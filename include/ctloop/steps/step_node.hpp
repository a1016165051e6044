// A step as a value. Types are the interface; values are what runs, because a compiler is far quicker with them.
#pragma once
#include <ctloop/support/label.hpp>

#include <boost/mp11/list.hpp>

namespace ctloop {
namespace detail {

// clang-format off
/// One for each step of the vocabulary, under the same name. The order matters: the first three are the plain steps,
/// links and combinators are tested as ranges, and the combinators follow `combinator_kind`.
enum class operation : unsigned char {
  // These are valid anywhere, on every runtime.
  console_log, set_timeout, then, steps, repeat, set_interval, busy, io_event,
  // Scenarios
  script, es_module,
  // Control
  on_run, before_run, define, define_async, call, async_call, returns, throws, try_block, catch_block, finally_block,
  // Values and names
  undefined, value, argument, log_value, named,
  // Promises
  resolved, rejected, new_promise, thenable, promise, resolve, reject, chain, on_fulfilled, on_rejected, on_either,
  on_finally, promise_all, promise_all_settled, promise_race, promise_any, await, sleep_for,
  // Both hosts
  queue_microtask, clear_timeout, clear_interval, message_channel, on_message, post_message, close_port, remove_listener,
  // Node
  set_immediate, clear_immediate, next_tick, ref, unref, refresh, read_file, stat_file, read_file_promise,
  stat_file_promise, pending_callback, close_callback, process_on, process_exit, set_exit_code, emitter_on, emitter_once, emit,
  // Browsers
  request_animation_frame, cancel_animation_frame, request_idle_callback, cancel_idle_callback, post_task,
  scheduler_yield, window_post_message, start_port, element, add_event_listener, dispatch_event, user_click,
  stop_propagation, stop_immediate_propagation, mutation_observer, mutate,
  not_a_step,
};
// clang-format on

struct step_node {
  operation op;
  int child_count = 0;
  const step_node* const* children = nullptr;
  long long number = 0;  // A delay, a count or a set of flags.
  const char* text = ""; // What it prints, or the name that it gives or uses.
  int length = 0;
  const char* second = ""; // An event's type, a message, or a second name.
};

/// The flags in an event listener's `number`.
inline constexpr int listens_once = 1;
inline constexpr int listens_in_capture = 2;

template <class T> constexpr text_view type_name() {
  // It ends in "[with T = int]" or "[T = int]".
  const text_view signature = __PRETTY_FUNCTION__;
  int first = 0;
  while (signature[first] != '=') ++first;
  return {signature.data() + first + 2, signature.size() - first - 3};
}

} // namespace detail

template <class T>
concept step = std::is_same_v<decltype(T::lowered), const detail::step_node>;

namespace detail {

/// A list takes any type, as MP11's algorithms expect. One that is no step is refused, by name, when it is judged.
template <class T> struct as_step {
  static constexpr step_node lowered{
      .op = operation::not_a_step, .text = type_name<T>().data(), .length = type_name<T>().size()};
};
template <step T> struct as_step<T> {
  static constexpr const step_node& lowered = T::lowered;
};

/// The lowered steps of a list. The null at the end only keeps an empty list from being an empty array.
template <class... Steps> inline constexpr const step_node* body[] = {&as_step<Steps>::lowered..., nullptr};

// The usual case, which spares the compiler a class for each step.
template <class... Steps>
  requires requires { typename boost::mp11::mp_list<decltype(Steps::lowered)...>; }
inline constexpr const step_node* body<Steps...>[] = {&Steps::lowered..., nullptr};

/// What each step derives from or spells out: an operation with a number, a text, a second text and other steps.
template <operation Op, long long Number, label Text, label Second, class... Steps> struct basic_step {
  static constexpr step_node lowered{Op, sizeof...(Steps), body<Steps...>, Number, Text.text, Text.length, Second.text};
};

template <operation Op, class... Steps> using step_with_body = basic_step<Op, 0, "", "", Steps...>;
template <operation Op, long long Number, class... Steps>
using step_with_number = basic_step<Op, Number, "", "", Steps...>;
template <operation Op, label Text, class... Steps> using step_with_text = basic_step<Op, 0, Text, "", Steps...>;

} // namespace detail
} // namespace ctloop
