// What each operation is, for the checks, the interpreter and the printers.
#pragma once
#include <ctloop/loop/rules.hpp>
#include <ctloop/steps/step_node.hpp>

namespace ctloop::detail {

/// The kinds of thing that a name can stand for, as bits.
namespace name_kind {
enum : unsigned {
  nothing = 0,
  timer = 1U << 0U,
  immediate = 1U << 1U,
  frame = 1U << 2U,
  idle = 1U << 3U,
  listener = 1U << 4U,
  promise = 1U << 5U,
  resolvers = 1U << 6U,
  function = 1U << 7U,
  emitter = 1U << 8U,
  port = 1U << 9U,
  element = 1U << 10U,
  window = 1U << 11U,
};
}

/// What a step's children are.
enum class children_are : unsigned char { absent, callback, block, values, links };

struct operation_traits {
  const char* name;
  children_are children;
  api needs;
  unsigned yields;   // What `named` names. Promises, and the steps marked `is_value`, can be operands.
  unsigned declares; // The kind that it gives to its own name,
  unsigned uses;     // or the kinds that its name may have.
  bool is_value;
};

constexpr operation_traits traits_of(operation op) {
  using enum children_are;
  using namespace name_kind;
  constexpr api all = api::everywhere;
  constexpr api node = api::node;
  constexpr api web = api::browser;
  constexpr api channels = api::message_channel;
  // clang-format off
  switch (op) {
  case operation::console_log:         return {"console_log", absent, all, 0, 0, 0, false};
  case operation::set_timeout:         return {"set_timeout", callback, all, timer, 0, 0, false};
  case operation::then:                return {"then", callback, all, 0, 0, 0, false};
  case operation::steps:               return {"steps", block, all, 0, 0, 0, false};
  case operation::repeat:              return {"repeat", block, all, 0, 0, 0, false};
  case operation::set_interval:        return {"set_interval", callback, all, timer, 0, 0, false};
  case operation::busy:                return {"busy", absent, all, 0, 0, 0, false};
  case operation::io_event:            return {"io_event", callback, all, 0, 0, 0, false};
  case operation::script:              return {"script", callback, all, 0, 0, 0, false};
  case operation::es_module:           return {"es_module", callback, api::modules, 0, 0, 0, false};
  case operation::on_run:              return {"on_run", block, all, 0, 0, 0, false};
  case operation::before_run:          return {"before_run", block, all, 0, 0, 0, false};
  case operation::define:              return {"define", callback, all, 0, function, 0, false};
  case operation::define_async:        return {"define_async", callback, all, 0, function, 0, false};
  case operation::call:                return {"call", absent, all, promise, 0, function, true};
  case operation::async_call:          return {"async_call", callback, all, promise, 0, 0, true};
  case operation::returns:             return {"returns", values, all, 0, 0, 0, false};
  case operation::throws:              return {"throws", absent, all, 0, 0, 0, false};
  case operation::try_block:           return {"try_block", block, all, 0, 0, 0, false};
  case operation::catch_block:         return {"catch_block", block, all, 0, 0, 0, false};
  case operation::finally_block:       return {"finally_block", block, all, 0, 0, 0, false};
  case operation::undefined:           return {"undefined", absent, all, 0, 0, 0, true};
  case operation::value:               return {"value", absent, all, 0, 0, 0, true};
  case operation::argument:            return {"argument", absent, all, 0, 0, 0, true};
  case operation::log_value:           return {"log_value", values, all, 0, 0, 0, false};
  case operation::named:               return {"named", block, all, 0, 0, 0, false};
  case operation::resolved:            return {"resolved", values, all, promise, 0, 0, true};
  case operation::rejected:            return {"rejected", absent, all, promise, 0, 0, true};
  case operation::new_promise:         return {"new_promise", callback, all, promise, promise | resolvers, 0, true};
  case operation::thenable:            return {"thenable", callback, all, 0, resolvers, 0, true};
  case operation::promise:             return {"promise", absent, all, promise, 0, promise, true};
  case operation::resolve:             return {"resolve", values, all, 0, 0, resolvers, false};
  case operation::reject:              return {"reject", absent, all, 0, 0, resolvers, false};
  case operation::chain:               return {"chain", links, all, promise, 0, 0, true};
  case operation::on_fulfilled:        return {"on_fulfilled", callback, all, 0, 0, 0, false};
  case operation::on_rejected:         return {"on_rejected", callback, all, 0, 0, 0, false};
  case operation::on_either:           return {"on_either", links, all, 0, 0, 0, false};
  case operation::on_finally:          return {"on_finally", callback, all, 0, 0, 0, false};
  case operation::promise_all:         return {"promise_all", values, all, promise, 0, 0, true};
  case operation::promise_all_settled: return {"promise_all_settled", values, api::promise_all_settled, promise, 0, 0, true};
  case operation::promise_race:        return {"promise_race", values, all, promise, 0, 0, true};
  case operation::promise_any:         return {"promise_any", values, api::promise_any, promise, 0, 0, true};
  case operation::await:               return {"await", values, all, 0, 0, 0, true};
  case operation::sleep_for:           return {"sleep_for", absent, all, promise, 0, 0, true};
  case operation::queue_microtask:     return {"queue_microtask", callback, api::queue_microtask, 0, 0, 0, false};
  case operation::clear_timeout:       return {"clear_timeout", absent, all, 0, 0, timer, false};
  case operation::clear_interval:      return {"clear_interval", absent, all, 0, 0, timer, false};
  case operation::message_channel:     return {"message_channel", absent, channels, 0, port, 0, false};
  case operation::on_message:          return {"on_message", callback, channels, 0, 0, port, false};
  case operation::post_message:        return {"post_message", absent, channels, 0, 0, port, false};
  case operation::close_port:          return {"close_port", absent, channels, 0, 0, port, false};
  case operation::remove_listener:     return {"remove_listener", absent, all, 0, 0, listener, false};
  case operation::set_immediate:       return {"set_immediate", callback, node, immediate, 0, 0, false};
  case operation::clear_immediate:     return {"clear_immediate", absent, node, 0, 0, immediate, false};
  case operation::next_tick:           return {"next_tick", callback, node, 0, 0, 0, false};
  case operation::ref:                 return {"ref", absent, node, 0, 0, timer | immediate, false};
  case operation::unref:               return {"unref", absent, node, 0, 0, timer | immediate, false};
  case operation::refresh:             return {"refresh", absent, node, 0, 0, timer, false};
  case operation::read_file:           return {"read_file", callback, node, 0, 0, 0, false};
  case operation::stat_file:           return {"stat_file", callback, node, 0, 0, 0, false};
  case operation::read_file_promise:   return {"read_file_promise", absent, node, promise, 0, 0, true};
  case operation::stat_file_promise:   return {"stat_file_promise", absent, node, promise, 0, 0, true};
  case operation::pending_callback:    return {"pending_callback", callback, node, 0, 0, 0, false};
  case operation::close_callback:      return {"close_callback", callback, node, 0, 0, 0, false};
  case operation::process_on:          return {"process_on", callback, node, listener, 0, 0, false};
  case operation::process_exit:        return {"process_exit", absent, node, 0, 0, 0, false};
  case operation::set_exit_code:       return {"set_exit_code", absent, node, 0, 0, 0, false};
  case operation::emitter_on:          return {"emitter_on", callback, node, listener, emitter, 0, false};
  case operation::emitter_once:        return {"emitter_once", callback, node, listener, emitter, 0, false};
  case operation::emit:                return {"emit", absent, node, 0, 0, emitter, false};
  case operation::request_animation_frame: return {"request_animation_frame", callback, web, frame, 0, 0, false};
  case operation::cancel_animation_frame:  return {"cancel_animation_frame", absent, web, 0, 0, frame, false};
  case operation::request_idle_callback:   return {"request_idle_callback", callback, web, idle, 0, 0, false};
  case operation::cancel_idle_callback:    return {"cancel_idle_callback", absent, web, 0, 0, idle, false};
  case operation::post_task:           return {"post_task", callback, web, promise, 0, 0, true};
  case operation::scheduler_yield:     return {"scheduler_yield", absent, web, promise, 0, 0, true};
  case operation::window_post_message: return {"window_post_message", absent, web, 0, 0, 0, false};
  case operation::start_port:          return {"start_port", absent, web, 0, 0, port, false};
  case operation::element:             return {"element", absent, web, 0, element, 0, false};
  case operation::add_event_listener:  return {"add_event_listener", callback, web, listener, 0, window | element | port, false};
  case operation::dispatch_event:      return {"dispatch_event", absent, web, 0, 0, window | element, false};
  case operation::user_click:          return {"user_click", absent, web, 0, 0, element, false};
  case operation::stop_propagation:    return {"stop_propagation", absent, web, 0, 0, 0, false};
  case operation::stop_immediate_propagation: return {"stop_immediate_propagation", absent, web, 0, 0, 0, false};
  case operation::mutation_observer:   return {"mutation_observer", callback, web, 0, 0, element, false};
  case operation::mutate:              return {"mutate", absent, web, 0, 0, element, false};
  case operation::not_a_step:          break;
  }
  // clang-format on
  return {"", absent, all, 0, 0, 0, true};
}

} // namespace ctloop::detail
