// Random steps that call on the host: timers, messages, events, and what only Node or only a browser has.
#pragma once
#include "draft.hpp"

namespace conformance {

namespace name_kind = ctloop::detail::name_kind;

class host_steps : protected draft {
protected:
  using draft::draft;

  step_tree basic_step() {
    const int roll = dice_.below(10);
    if (roll < 3 || (!is_node_ && roll < 5)) return later(set_timeout, "", delay());
    if (is_node_ && roll < 7) return later(roll < 5 ? set_immediate : next_tick);
    return later(roll == 9 && apis_.has(ctloop::api::queue_microtask) ? queue_microtask : then);
  }

  step_tree handle_step(place& here) {
    const bool is_immediate = is_node_ && dice_.percent(35);
    const unsigned kind = is_immediate ? name_kind::immediate : name_kind::timer;
    if (!here.has(kind) || (here.depth == 0 && dice_.percent(55))) {
      return is_immediate ? with_name(here, kind, "i", later(set_immediate))
                          : with_name(here, kind, "t", later(set_timeout, "", delay()));
    }
    if (is_immediate) return using_name(dice_.among({clear_immediate, clear_immediate, unref, unref, ref}), here, kind);
    if (!is_node_) return using_name(dice_.among({clear_timeout, clear_timeout, clear_interval}), here, kind);
    const step_tree step = using_name(dice_.among({clear_timeout, refresh, refresh, unref, unref, ref}), here, kind);
    return step.op == refresh ? step_tree{on_run, {step}, "", 1} : step;
  }

  step_tree interval_step(place& here) {
    if (!here.runs_once) return basic_step();
    const int period = pace_ == pace::calm ? dice_.among({0, 15, 30}) : delay();
    step_tree interval = with_name(here, name_kind::timer, "t", later(set_interval, "", period));
    const step_tree stop{dice_.among({clear_interval, clear_interval, clear_timeout}), {}, interval.text};
    auto& body = interval.children[0].children;
    body.insert(body.begin(), {on_run, {stop}, "", is_node_ || period > 0 ? 2 + dice_.below(2) : 2 + dice_.below(7)});
    return interval;
  }

  step_tree message_step(place& here) {
    if (!is_node_ && dice_.percent(30)) return {window_post_message, {}, "", 0, fresh_name("m")};
    if (here.runs_once && (!here.has(name_kind::port) || dice_.percent(15))) return channel(here);
    if (!here.has(name_kind::port)) return basic_step();
    const int roll = dice_.below(10);
    step_tree step = using_name(roll == 0                ? close_port
                                : roll == 1 && !is_node_ ? start_port
                                                         : post_message,
                                here, name_kind::port);
    if (step.op == post_message) step.second = fresh_name("m");
    return step;
  }

  step_tree event_step(place& here) {
    if (here.has(name_kind::listener) && dice_.percent(12))
      return using_name(remove_listener, here, name_kind::listener);
    if (here.callback == add_event_listener && dice_.percent(25))
      return {dice_.among({stop_propagation, stop_immediate_propagation})};
    if (!is_node_ && dice_.percent(30))
      return dice_.percent(30) ? later(mutation_observer, any_element()) : step_tree{mutate, {}, any_element()};
    if (dice_.percent(25)) return listener(here);
    return is_node_ ? step_tree{emit, {}, "bus", 0, "ping"} : step_tree{dispatch_event, {}, any_element(), 0, "click"};
  }

  step_tree listener(place& here) {
    step_tree added = is_node_ ? later(dice_.among({emitter_on, emitter_on, emitter_once}), "bus", 0, "ping")
                               : later(add_event_listener, dice_.percent(20) ? "window" : any_element(), 0, "click");
    if (!is_node_) added.number = dice_.among({0, 0, ctloop::detail::listens_once, ctloop::detail::listens_in_capture});
    return dice_.percent(40) ? with_name(here, name_kind::listener, "l", added) : added;
  }

  step_tree outside_step(const place& here) {
    if (!here.runs_once) return basic_step();
    const int wait = pace_ == pace::calm ? dice_.among({10, 35, 65}) : delay();
    if (!is_node_ && has(theme::events) && dice_.percent(70)) return {user_click, {}, any_element(), wait, "click"};
    return later(io_event, "", wait);
  }

  step_tree process_step(const place& here) {
    const int roll = dice_.below(10);
    if (roll < 6) return later(process_on, "", 0, roll < 3 ? "exit" : "beforeExit");
    return {roll < 8 || here.depth < 2 ? set_exit_code : process_exit, {}, "", dice_.among({0, 3, 42})};
  }

  step_tree frame_step(place& here) {
    const bool is_frame = dice_.percent(55);
    const unsigned kind = is_frame ? name_kind::frame : name_kind::idle;
    if (here.has(kind) && dice_.percent(35))
      return using_name(is_frame ? cancel_animation_frame : cancel_idle_callback, here, kind);
    step_tree request = later(is_frame ? request_animation_frame : request_idle_callback);
    if (!is_frame && dice_.percent(30)) request.number = 1 + delay();
    return dice_.percent(40) ? with_name(here, kind, "r", request) : request;
  }

  step_tree scheduler_task() { return later(post_task, "", dice_.below(3)); }

  std::string any_element() { return dice_.among({"outer", "inner", "inner"}); }

private:
  step_tree channel(place& here) {
    const std::string first = declare(here, name_kind::port, "port");
    const std::string second = declare(here, name_kind::port, "port");
    step_tree made{steps, {{message_channel, {}, first, 0, second}}};
    for (const std::string& port : {first, second}) {
      if (port == second && dice_.percent(40)) break;
      made.children.push_back(!is_node_ && dice_.percent(25) ? later(add_event_listener, port, 0, "message")
                                                             : later(on_message, port));
    }
    for (int count = dice_.below(3); count > 0; --count)
      made.children.push_back({post_message, {}, second, 0, fresh_name("m")});
    // An open port keeps Node alive.
    if (is_node_) made.children.push_back({set_timeout, {{close_port, {}, dice_.among({first, second})}}, "", 85});
    return made;
  }
};

} // namespace conformance
