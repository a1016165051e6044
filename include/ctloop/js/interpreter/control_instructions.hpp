// The instructions that leave a frame or enter another: calls, returns, throws, awaits and yields.
#pragma once
#include <ctloop/js/interpreter/counting_loops.hpp>
#include <ctloop/js/interpreter/reachable.hpp>

namespace ctloop::detail::js {

class control_instructions : public counting_loops {
protected:
  using counting_loops::counting_loops;

  /// A loop's pass is watched if it read the clock, and now and then in a long task.
  int passes_to_watch = 0;
  /// The state after the last pass that was watched.
  fingerprint last_pass;
  fingerprint last_pass_clock_values;

  constexpr void run_control_instruction(op code, int n) {
    switch (code) {
    case op::call:
    case op::construct:
      if ((n & 255) == spread_arguments) return begin_call(spread(), code == op::construct);
      return begin_call(n & 255, code == op::construct, n >> 8);
    case op::return_value:
      if (frames.items[frames.size - 1].coroutine != undefined && returns_to_promise() && must_fetch_then(top()))
        return redo_after(operation::fetch_then, 0);
      return n == 0 ? finish_function(stack.items[stack.size - 1]) : return_through_finally(top());
    case op::operate: return begin_builtin(builtin(table_id::operations, n & 255), n >> 8);
    case op::start_coroutine: return start_coroutine();
    case op::await_if:
      if (const language_rules& rules = loop.model->language;
          !(static_cast<extra_await>(n) == extra_await::generator_end ? rules.async_generator_awaits_end
                                                                      : rules.delegation_awaits_value))
        return;
      [[fallthrough]];
    case op::await: return await_top();
    case op::yield: return suspend(coroutine_state::yielded, pop());
    case op::delegate: return suspend(coroutine_state::delegating, pop());
    case op::step: return step();
    case op::reopen_cursor:
      slot(top(1), cursor_slot::is_done) = boolean(!loop.model->language.continue_closes_iterator);
      return;
    case op::throw_value: throw_value(pop()); return;
    case op::throw_type_error: throw_type_error(make_value(kind::string, n)); return;
    case op::run_finally: return run_finally();
    case op::end_finally: return end_finally();
    case op::push_catch: return push(make_value(kind::catch_marker, n));
    case op::push_finally: return push(make_value(kind::finally_marker, n));
    case op::loop: return watch_pass(n);
    case op::load_rest: return load_rest(n);
    case op::import_module:
      push(make_value(kind::string, n));
      return begin_builtin(builtin(table_id::host_hooks, host_hook::import_module), 1);
    case op::import_name: return import_name(make_value(kind::string, n));
    case op::import_namespace: return import_namespace();
    case op::refuse: refuse(make_value(kind::string, n)); return;
    case op::hole_to_undefined: top() = top() == hole ? undefined : top(); return;
    default: return branch(code, n);
    }
  }

private:
  constexpr void branch(op code, int target) {
    const value tested = top();
    bool jumps = false;
    switch (code) {
    case op::jump_if_false:
    case op::and_jump: jumps = !to_boolean(tested); break;
    case op::jump_if_true:
    case op::or_jump: jumps = to_boolean(tested); break;
    case op::jump_if_defined: jumps = tested != undefined; break;
    case op::coalesce_jump: jumps = !is_nullish(tested); break;
    case op::jump_if_nullish: jumps = is_nullish(tested); break;
    default: jumps = tested == hole;
    }
    if (code <= op::jump_if_true || (code == op::jump_if_hole ? jumps : code != op::jump_if_nullish && !jumps))
      --stack.size;
    if (jumps && !failed()) frames.back().pc = target;
  }

  constexpr int spread() {
    const value list = pop();
    const int count = slot_count(list);
    // Engines put arguments on their own stack, which overflows somewhere past this.
    if (count > limits::arguments) return refuse_as(refusal_cause::too_large, limits::arguments, " arguments"), 0;
    for (int i = 0; i < count; ++i) stack.push(slot(list, i));
    spend(count);
    return count;
  }

  constexpr void load_rest(int first) {
    const value arguments = frames.back().arguments;
    push(new_array());
    for (int i = first; i < slot_count(arguments); ++i, ++steps) push_slot(top(), slot(arguments, i));
  }

  constexpr void import_name(value name) {
    const value module = top();
    const property found = find(module, name);
    if (found.content == hole) refuse("importing ", name, ", which this module does not export");
    push(undefined);
    deliver_property(found, module);
  }

  constexpr void import_namespace() {
    const value module = top();
    push(new_object(object_kind::module_namespace, module));
    store(top(), names::default_, module, enumerable);
    at(top()).is_extensible = false;
  }

  constexpr void run_finally() {
    int& pc = frames.back().pc;
    const int block = index_of(pop());
    push(undefined);
    push(integer(pc));
    pc = block;
  }

  constexpr void end_finally() {
    const int next = as_int(pop());
    const value carried = pop();
    if (next == completion::throwing)
      throw_value(carried);
    else if (next == completion::returning)
      return_through_finally(carried);
    else
      frames.back().pc = next;
  }

  constexpr void step() {
    const value cursor = top(1);
    if (is_int(slot(cursor, cursor_slot::next))) return push(step_array_cursor(*this, cursor));
    push(cursor);
    begin_builtin(builtin(table_id::operations, operation::step_cursor), 1);
  }

  constexpr bool returns_to_promise() { return slot(frames.back().coroutine, coroutine_slot::promise) != undefined; }

  /// An async function runs on. A generator function stops here, and returns its generator.
  constexpr void start_coroutine() {
    const value function = frames.back().callee;
    const int traits = code_of(function).traits;
    const value promise = (traits & is_generator) == 0 ? new_promise() : undefined;
    const value coroutine =
        new_object(object_kind::coroutine, null, integer(static_cast<int>(coroutine_state::running)), integer(0),
                   function, promise, undefined);
    frames.back().coroutine = slot(coroutine, coroutine_slot::continuation) = coroutine;
    if (promise != undefined) return;

    value prototype = get(function, names::prototype);
    if (!is_object(prototype))
      prototype =
          builtin((traits & is_async) != 0 ? table_id::async_generator_prototype : table_id::generator_prototype);
    if ((traits & is_async) == 0)
      return suspend(coroutine_state::fresh, new_object(object_kind::generator, prototype, coroutine));
    const value generator =
        new_object(object_kind::async_generator, prototype, coroutine, new_record(), false_value, false_value);
    const value driver =
        new_native_closure(builtin(table_id::coroutine_steps, coroutine_step::drive_generator), generator);
    slot(coroutine, coroutine_slot::continuation) = driver;
    suspend(coroutine_state::fresh, generator);
  }

  constexpr void await_top() {
    if (!is_promise(top()) && must_fetch_then(top())) return redo_after(operation::fetch_then, 0);
    const value coroutine = frames.back().coroutine;
    await(pop(), slot(coroutine, coroutine_slot::continuation));
    if (!failed()) suspend(coroutine_state::awaiting, slot(coroutine, coroutine_slot::promise));
  }

  /// A pass that changes nothing is either a wait for the clock, which is for the host bindings, or endless.
  constexpr void watch_pass(int start) {
    if (!clock_was_read && skip_passes(start)) return void(frames.back().pc = start);
    reachable state{*this};
    for (const value v : stack) state.add(v);
    for (const frame& each : frames) state.hash.add(each.pc);
    buffer<waiting_callback> waiting;
    loop.list_waiting(waiting);
    for (const waiting_callback& each : waiting) state.add(each.waiting.work);
    state.hash.add(loop.lines_printed);
    state.finish();
    spend(4LL * state.visited + (objects.size + cells.size) / 4);

    const bool is_unchanged = state.hash.value == last_pass.value;
    const bool is_identical = is_unchanged && state.clock_values.value == last_pass_clock_values.value;
    if (is_identical && !clock_was_read)
      return void(refuse_as(refusal_cause::too_long, "a loop that changes nothing, and so starves every queue"));
    last_pass = state.hash;
    last_pass_clock_values = state.clock_values;
    frames.back().pc = start;
    if (passes_to_watch > 0) --passes_to_watch;
    if (!clock_was_read) return;
    clock_was_read = false;
    push(boolean(is_identical));
    push(boolean(is_unchanged));
    frames.back().deliver_to = discard_result;
    begin_builtin(builtin(table_id::host_hooks, host_hook::clock_loop), 2);
  }
};

} // namespace ctloop::detail::js
