// Random scenarios over the whole vocabulary. A scenario depends only on its seed, its pace and the runtime's APIs,
// never on the model, so a recording of it stays valid when the model changes. Any change here makes them all stale.
#pragma once
#include "host_steps.hpp"

namespace conformance {

class scenario_generator : host_steps {
public:
  scenario_generator(const ctloop::runtime_model& runtime, pace speed, std::uint64_t seed)
      : host_steps(runtime, speed, seed * 2 + static_cast<unsigned>(speed)) {}

  step_tree generate() && {
    choose_themes();
    place top{apis_.has(ctloop::api::modules) && dice_.percent(15) ? es_module : script};
    step_tree scenario{top.callback};
    // Node's first line is slow, which would make a race of all timers.
    if (pace_ == pace::calm || dice_.percent(75)) scenario.children.push_back({console_log, {}, label()});
    add_fixtures(scenario.children, top);
    add_steps(scenario.children, top, 4 + dice_.below(4));
    write_callbacks(scenario, top);
    return scenario;
  }

private:
  void choose_themes() {
    using enum theme;
    std::vector<theme> all{promises,  promises, async_functions, errors, errors, handles,
                           intervals, blocking, control,         events, outside};
    if (apis_.has(ctloop::api::message_channel)) all.insert(all.end(), {messages, messages});
    if (is_node_) all.insert(all.end(), {handles, files, phases, process});
    if (!is_node_) all.insert(all.end(), {events, frames, frames, scheduler, scheduler});
    for (int count = 2 + dice_.below(3); count > 0; --count) {
      chosen_.push_back(dice_.among(all));
      themes_ |= 1U << static_cast<unsigned>(chosen_.back());
    }
  }

  /// What the themes' other steps act on.
  void add_fixtures(std::vector<step_tree>& body, place& top) {
    const auto listen = [&](const char* node_event, const char* dom_event) {
      body.push_back(is_node_ ? later(process_on, "", 0, node_event)
                              : later(add_event_listener, "window", 0, dom_event));
    };
    if (has(theme::errors) && dice_.percent(85)) listen("uncaughtException", "error");
    if (has(theme::errors) || has(theme::promises) || has(theme::async_functions)) {
      if (dice_.percent(70)) listen("unhandledRejection", "unhandledrejection");
      if (dice_.percent(30)) listen("rejectionHandled", "rejectionhandled");
    }
    if (has(theme::messages) && !is_node_) listen("", "message");
    if (!has(theme::events)) return;
    if (!is_node_) {
      body.push_back({element, {}, "outer", 0, "window"});
      body.push_back({element, {}, "inner", 0, "outer"});
      if (dice_.percent(60)) body.push_back(later(mutation_observer, "inner"));
    }
    for (int count = 1 + dice_.below(3); count > 0; --count) body.push_back(listener(top));
  }

  void add_steps(std::vector<step_tree>& body, place& here, int count) {
    for (; count > 0; --count) {
      --budget_;
      body.push_back(any_step(here));
      if (dice_.percent(12)) body.push_back({console_log, {}, label()});
    }
  }

  int step_count(const place& here) { return budget_ <= 0 || here.depth > 3 ? 0 : dice_.among({0, 1, 1, 2, 2, 3}); }

  step_tree any_step(place& here) {
    if (may_await(here) && dice_.percent(here.callback == es_module ? 12 : 55)) {
      const step_tree waits{await, {any_value(here)}};
      return dice_.percent(25) ? guarded(here, waits) : step_tree{log_value, {waits}, label()};
    }
    switch (dice_.percent(38) ? theme::basics : dice_.among(chosen_)) {
    case theme::basics: break;
    case theme::promises: return promise_step(here);
    case theme::async_functions: return async_function(here);
    case theme::errors: return error_step(here);
    case theme::handles: return handle_step(here);
    case theme::intervals: return interval_step(here);
    case theme::blocking: return {busy, {}, "", pace_ == pace::calm ? dice_.among({6, 30}) : 1 + dice_.below(5)};
    case theme::control: return control_step(here);
    case theme::events: return event_step(here);
    case theme::messages: return message_step(here);
    case theme::outside: return outside_step(here);
    case theme::files: return dice_.percent(60) ? later(dice_.among({read_file, stat_file})) : chain_on(file_promise());
    case theme::phases: return later(dice_.among({pending_callback, close_callback}));
    case theme::process: return process_step(here);
    case theme::frames: return frame_step(here);
    case theme::scheduler: return dice_.percent(65) ? scheduler_task() : chain_on({scheduler_yield});
    }
    return basic_step();
  }

  [[nodiscard]] bool may_await(const place& here) const {
    return here.callback == async_call || here.callback == define_async ||
           (here.callback == es_module && apis_.has(ctloop::api::top_level_await));
  }

  /// A function that runs at once. Its callbacks are written with those of the body that it stands in.
  step_tree immediate_function(operation op, const place& around, std::string name = "") {
    place inside{op, around.runs_once && op == async_call, around.depth + 1, around.names};
    step_tree function{op, {{console_log, {}, label()}}, std::move(name)};
    add_steps(function.children, inside, step_count(inside) + (op == define ? 0 : 1));
    add_ending(function.children, inside);
    write_callbacks(function, inside);
    return function;
  }

  step_tree async_function(place& here) {
    if (here.depth > 3) return basic_step();
    if (dice_.percent(65)) {
      const step_tree called = immediate_function(async_call, here);
      return dice_.percent(50) ? chain_on(called) : called;
    }
    return definition(define_async, here);
  }

  step_tree definition(operation op, place& here) {
    if (here.has(name_kind::function) && dice_.percent(60)) return using_name(call, here, name_kind::function);
    const step_tree function = immediate_function(op, here, fresh_name("f"));
    here.names[name_kind::function].push_back(function.text);
    return {steps, {function, {call, {}, function.text}}};
  }

  step_tree control_step(place& here) {
    if (here.depth < 3 && dice_.percent(50)) return definition(define, here);
    place inside{here.callback, false, here.depth + 1, here.names};
    step_tree loop{repeat, {}, "", 2 + dice_.below(2)};
    add_steps(loop.children, inside, 1);
    write_callbacks(loop, inside);
    return loop;
  }

  step_tree error_step(place& here) {
    const int roll = dice_.below(10);
    if (roll < 2) return guarded(here, {throws, {}, fresh_name("e")});
    if (roll < 4) return with_name(here, name_kind::promise, "p", {rejected, {}, fresh_name("e")});
    if (roll < 7 && here.has(name_kind::promise))
      return {chain, {using_name(promise, here, name_kind::promise), later(on_rejected)}};
    return basic_step();
  }

  step_tree guarded(place& here, step_tree risky) {
    step_tree block{try_block, {std::move(risky), {console_log, {}, label()}}};
    const int clauses = dice_.below(4);
    if (clauses != 0) block.children.push_back({catch_block, {{log_value, {{argument}}, label()}}});
    if (clauses < 2) block.children.push_back({finally_block, {{console_log, {}, label()}}});
    if (budget_-- > 0 && dice_.percent(40)) {
      place inside = here;
      block.children.back().children.push_back(any_step(inside));
      write_callbacks(block, inside);
    }
    return block;
  }

  step_tree promise_step(place& here) {
    if (here.has(name_kind::resolvers) && dice_.percent(40))
      return settle(dice_.among(here.names[name_kind::resolvers]), here);
    const step_tree made = chain_on(any_promise(here));
    return dice_.percent(25) ? with_name(here, name_kind::promise, "p", made) : made;
  }

  step_tree settle(const std::string& name, place& here) {
    if (dice_.percent(25)) return {reject, {}, name, 0, fresh_name("e")};
    return {resolve, {any_value(here)}, name};
  }

  step_tree chain_on(step_tree source) {
    step_tree made{chain, {std::move(source)}};
    for (int count = dice_.among({1, 1, 2, 3}); count > 0; --count) {
      const operation link =
          dice_.among({on_fulfilled, on_fulfilled, on_fulfilled, on_rejected, on_finally, on_either});
      made.children.push_back(link == on_either ? step_tree{link, {later(on_fulfilled), later(on_rejected)}}
                                                : later(link));
    }
    return made;
  }

  step_tree file_promise() { return {dice_.among({read_file_promise, stat_file_promise})}; }

  step_tree any_value(place& here) {
    const int roll = dice_.below(10);
    if (roll < 3 || budget_ < -6) return {value, {}, fresh_name("v")};
    if (roll < 4) return {dice_.among({undefined, argument})};
    return roll < 5 ? settling(thenable, here) : any_promise(here);
  }

  step_tree any_promise(place& here) {
    --budget_;
    const int roll = dice_.below(16);
    if (roll < 2) return {rejected, {}, fresh_name("e")};
    if (roll < 5) return settling(new_promise, here);
    if (roll < 7) return {sleep_for, {}, "", delay()};
    if (roll < 9 && here.has(name_kind::promise)) return using_name(promise, here, name_kind::promise);
    if (roll < 10 && has(theme::files)) return file_promise();
    if (roll < 11 && has(theme::scheduler)) return dice_.percent(50) ? scheduler_task() : step_tree{scheduler_yield};
    if (roll < 10 && here.depth < 3) return immediate_function(async_call, here);
    if (roll < 13) return {resolved, {any_value(here)}};
    std::vector<operation> kinds{promise_all, promise_race};
    if (apis_.has(ctloop::api::promise_all_settled)) kinds.push_back(promise_all_settled);
    if (apis_.has(ctloop::api::promise_any)) kinds.push_back(promise_any);
    step_tree combined{dice_.among(kinds)};
    for (int count = dice_.among({0, 1, 2, 2, 2, 3}); count > 0; --count) combined.children.push_back(any_value(here));
    return combined;
  }

  /// An executor or a thenable, which settles at once, in a callback, by throwing, or leaves it to others.
  step_tree settling(operation op, place& here) {
    step_tree made{op, {{console_log, {}, label()}}, fresh_name("p")};
    place inside{op, false, here.depth + 1, here.names};
    const int roll = dice_.below(10);
    if (roll < 4) made.children.push_back(settle(made.text, inside));
    if (roll >= 3 && roll < 8) {
      step_tree callback = basic_step();
      callback.children.insert(callback.children.begin(), settle(made.text, inside));
      made.children.push_back(callback);
    }
    if (roll == 0 || roll == 8) made.children.push_back({throws, {}, fresh_name("e")});
    write_callbacks(made, here_after(made, here));
    return made;
  }

  static place& here_after(const step_tree& made, place& here) {
    if (made.op == new_promise) {
      here.names[name_kind::promise].push_back(made.text);
      here.names[name_kind::resolvers].push_back(made.text);
    }
    return here;
  }

  void add_ending(std::vector<step_tree>& body, place& here) {
    const operation op = here.callback;
    const bool gives_a_promise = op == then || op == async_call || op == define_async || op == post_task ||
                                 (op >= on_fulfilled && op <= on_finally);
    if (dice_.percent(has(theme::errors) ? 20 : gives_a_promise && op != then ? 8 : 0)) {
      body.push_back({throws, {}, fresh_name("e")});
    } else if (gives_a_promise && dice_.percent(op == then ? 5 : 35)) {
      body.push_back({returns, {any_value(here)}});
    }
  }

  void write_callbacks(step_tree& step, const place& around) {
    const bool is_unwritten = !step.children.empty() && step.children.back().op == not_a_step;
    if (is_unwritten) step.children.pop_back();
    for (step_tree& child : step.children) write_callbacks(child, around);
    if (is_unwritten) write_callback(step, around);
  }

  void write_callback(step_tree& callback, const place& around) {
    const operation op = callback.op;
    const bool is_listener = op == on_message || op == process_on || op == add_event_listener;
    const bool recurs = is_listener || op == emitter_on || op == mutation_observer || op == set_interval;
    place inside{op, around.runs_once && !recurs, around.depth + 1, around.names};
    step_tree rest{recurs ? before_run : steps, {}, "", recurs ? dice_.among({2, 2, 3}) : 0};
    const bool shows_argument = is_listener || op == on_fulfilled || op == on_rejected;
    callback.children.push_back(shows_argument ? step_tree{log_value, {{argument}}, label()}
                                               : step_tree{console_log, {}, label()});
    add_steps(rest.children, inside, step_count(inside));
    if (op != process_on || dice_.percent(25)) add_ending(rest.children, inside);
    write_callbacks(rest, inside);
    // A listener that did its work every time could feed itself for ever.
    if (recurs && !rest.children.empty()) rest.children = {step_tree(rest)};
    callback.children.insert(callback.children.end(), rest.children.begin(), rest.children.end());
  }

  std::vector<theme> chosen_;
  int budget_ = 18; // Steps, besides lines.
};

/// It is well formed and suits the runtime, but may still be refused: too racy, say, or using a name too early.
inline step_tree random_scenario(const ctloop::runtime_model& runtime, pace speed, std::uint64_t seed) {
  return scenario_generator(runtime, speed, seed).generate();
}

} // namespace conformance
