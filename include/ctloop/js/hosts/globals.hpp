// The globals of Node and of a window.
#pragma once
#include <ctloop/js/hosts/browser/scheduling.hpp>
#include <ctloop/js/hosts/dom/document.hpp>
#include <ctloop/js/hosts/events/abort.hpp>
#include <ctloop/js/hosts/events/messages.hpp>
#include <ctloop/js/hosts/node/timers.hpp>
#include <ctloop/js/hosts/real_names/browser_globals.hpp>
#include <ctloop/js/hosts/real_names/node_globals.hpp>

namespace ctloop::detail::js {

constexpr value queue_microtask(native_call& call) {
  machine& vm = call.vm;
  if ((vm.is_node() || is_called_on_window(call)) && is_callback(vm, call[0]))
    vm.loop.queue_microtask(vm.callback_for(call[0]), vm.loop.context);
  return undefined;
}

inline constexpr member shared_globals[] = {link_to("console", table_id::console),
                                            method("queueMicrotask", queue_microtask, 1).only(since_node(11)),
                                            link_to("Date", table_id::date),
                                            link_to("MessageChannel", table_id::channel).only(since_node(15)),
                                            link_to("EventTarget", table_id::event_target).only(since_node(15)),
                                            link_to("Event", table_id::event).only(since_node(15)),
                                            link_to("AbortController", table_id::abort_controller).only(since_node(15)),
                                            method("structuredClone", structured_clone, 1).only(since_node(18)),
                                            link_to("CustomEvent", table_id::custom_event).only(since_node(20))};
inline constexpr table host_globals_table{
    .id = table_id::host_globals, .members = shared_globals, .continued_in = table_id::node_globals};

constexpr value load_performance(native_call& call) {
  may_load_lazily(call.vm, table_id::perf_hooks);
  return builtin(table_id::performance);
}

inline constexpr member node_globals[] = {
    link_to("setTimeout", builtin(table_id::timers, timers_row::set_timeout)),
    link_to("setImmediate", builtin(table_id::timers, timers_row::set_immediate)),
    link_to("setInterval", builtin(table_id::timers, timers_row::set_interval)),
    link_to("clearTimeout", builtin(table_id::timers, timers_row::clear_timeout)),
    link_to("clearInterval", builtin(table_id::timers, timers_row::clear_interval)),
    link_to("clearImmediate", builtin(table_id::timers, timers_row::clear_immediate)),
    link_to("process", table_id::process),
    link_to("global", table_id::global),
    link_to("URL", table_id::url_constructor),
    getter("performance", load_performance).only(on_node_from(16))};
inline constexpr table node_globals_table{.id = table_id::node_globals,
                                          .members = node_globals,
                                          .unmodelled = "[Symbol.toStringTag]",
                                          .continued_in = table_id::window_globals,
                                          .engines = on_node,
                                          .is_real = is_among<real::node_global>};

/// `name` and `status`, which scripts use as variables, and which only hold text. The variant is the slot.
constexpr value access_window_text(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string)) return call.pending;
  const value given = call.count > 0 ? vm.to_string(call[0]) : undefined;
  value& text = state_slot(vm, table_id::window_globals, call.variant());
  if (given != undefined) text = given;
  return text == undefined ? empty_string : text;
}

/// A property of the window that is not modelled, but whose name scripts take for a variable of their own.
constexpr value access_replaceable(native_call& call) {
  const char* const name = call.vm.member_of(call.callee()).name;
  if (call.count == 0) return call.vm.refuse(name);
  call.vm.define(global_object, name, call[0]);
  return undefined;
}

inline constexpr member window_globals[] = {
    method("setTimeout", set_window_timer, 1).with(false),
    method("setInterval", set_window_timer, 1).with(true),
    method("clearTimeout", clear_window_timer),
    method("clearInterval", clear_window_timer),
    constant("window", builtin(table_id::global)),
    link_to("self", table_id::global),
    getter("document", get_part_of_page).with(page_part::document),
    link_to("performance", table_id::performance),
    link_to("scheduler", table_id::scheduler),
    link_to("MutationObserver", table_id::observer),
    method("requestAnimationFrame", request_frame, 1),
    method("cancelAnimationFrame", cancel_request, 1).with(queue::frames),
    method("requestIdleCallback", request_idle, 1),
    method("cancelIdleCallback", cancel_request, 1).with(queue::idle),
    method("postMessage", post_window_message, 1),
    link_to("addEventListener", builtin(table_id::event_target_prototype, 0)),
    link_to("removeEventListener", builtin(table_id::event_target_prototype, 1)),
    link_to("dispatchEvent", builtin(table_id::event_target_prototype, 2)),
    accessor("onmessage", access_handler),
    accessor("onerror", access_handler),
    accessor("onunhandledrejection", access_handler),
    accessor("onrejectionhandled", access_handler),
    accessor("onclick", access_handler),
    accessor("name", access_window_text).with(0),
    accessor("status", access_window_text).with(1),
    link_to("MouseEvent", table_id::mouse_event),
    accessor("parent", access_replaceable),
    accessor("event", access_replaceable),
    accessor("length", access_replaceable),
    accessor("origin", access_replaceable),
    accessor("open", access_replaceable),
    accessor("close", access_replaceable),
    accessor("stop", access_replaceable),
    accessor("print", access_replaceable),
    accessor("find", access_replaceable),
    accessor("fetch", access_replaceable),
    text_member("[Symbol.toStringTag]", "Window")};
inline constexpr table window_globals_table{.id = table_id::window_globals,
                                            .members = window_globals,
                                            .engines = on_browsers,
                                            .is_real = is_among<real::window>};

} // namespace ctloop::detail::js
