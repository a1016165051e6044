// Entering and leaving frames. A call never recurses in C++: it pushes a frame, and the interpreter goes on with that.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>
#include <ctloop/js/runtime/records.hpp>

namespace ctloop::detail::js {

class calls : public machine {
protected:
  using machine::machine;

  /// Free places on the stack whenever a native function or a burst of instructions starts, so they push unchecked.
  static constexpr int headroom = 64;

  // Special values of `frame::deliver_to`.
  static constexpr int discard_result = -2;
  static constexpr int has_caught = -3;

  /// Where a script's code ran last, for a refusal that comes while none is running.
  int last_offset = 0;

  /// The function, `this` and the arguments are on the stack. See `call_operand` for `path`.
  constexpr void begin_call(int count, bool constructs = false, int path = 0) {
    const int base = stack.size - count - 2;
    while (is(stack.items[base], object_kind::bound_function)) count += unbind(base, constructs);
    const value callee = stack.items[base];
    if (stack.size + 10 * frames.size > limits::stack_words)
      return void(refuse_as(refusal_cause::too_large, "the depth of calls"));
    if (constructs && !is_constructor(callee)) return throw_bad_call(base, path, " is not a constructor");
    const value new_target = constructs ? stack.items[base + 1] : undefined;
    if (constructs) stack.items[base + 1] = undefined;

    value native_function = callee;
    if (static_cast<word>(callee) >> 32 == static_cast<word>(kind::object)) {
      const object_kind is_a = objects.items[static_cast<int>(callee)].is;
      if (is_a == object_kind::closure) return enter_closure(base, count, new_target);
      if (is_a == object_kind::coroutine) return resume(base);
      if (is_a != object_kind::native_closure) return throw_bad_call(base, path, " is not a function");
      native_function = slot(callee, 0);
    } else if (!is_callable(callee) ||
               (!constructs && !is_row(callee) && table_of(callee).calls == callable::as_constructor)) {
      return throw_bad_call(base, is_callable(callee) ? 0 : path, " is not a function");
    }
    frames.push({native_function, new_target, undefined, undefined, base, 0, count, none, true, false, false});
  }

  /// Calls a built-in on the top `count` values.
  constexpr void begin_builtin(value function, int count) {
    value* const first = stack.items + stack.size - count;
    stack.size += 2;
    for (int i = count - 1; i >= 0; --i) first[i + 2] = first[i];
    first[0] = function;
    first[1] = undefined;
    frames.push(
        {function, undefined, undefined, undefined, stack.size - count - 2, 0, count, none, true, false, false});
  }

  /// Runs the innermost frame, which is a native function's, up to its next request or its end.
  constexpr void run_native() {
    frame& own = frames.items[frames.size - 1];
    native_call call{*this,
                     own.base,
                     own.count,
                     own.pc,
                     own.is_waiting ? stack.items[--stack.size] : undefined,
                     own.deliver_to == has_caught};
    own.is_waiting = own.catches = requests_construction = false;
    own.deliver_to = none;
    if (own.pc == native_call::finish) return leave_frame(call.result);
    const int row = static_cast<int>(own.callee) & 255;
    const table& home = *builtins.tables[static_cast<int>(own.callee) >> 8];
    const value result = (row == 0 ? home.function : home.members.rows[row - 1].function)(call);
    if (failing != failure::no)
      own.is_waiting = false;
    else if (!own.is_waiting)
      leave_frame(result);
    else if (requested_arguments != none)
      begin_call(requested_arguments, requests_construction);
    requested_arguments = none;
  }

  /// With no frame left, the result stays on the stack as the task's own.
  constexpr void leave_frame(value result) {
    stack.size = frames.items[--frames.size].base;
    if (frames.size > 0 && frames.items[frames.size - 1].deliver_to != none) {
      frame& caller = frames.items[frames.size - 1];
      if (caller.deliver_to >= 0) stack.items[caller.deliver_to] = result;
      caller.deliver_to = none;
      if (!caller.is_native) return;
    }
    stack.items[stack.size++] = result;
  }

  /// Returns from a script's function, with no `finally` in the way.
  constexpr void finish_function(value result) {
    const frame& own = frames.items[frames.size - 1];
    last_offset = static_cast<int>(script.code.items[own.pc - 1] >> 8 & 0xFFFFFF);
    if (own.coroutine != undefined) return finish_coroutine(result, false);
    if (own.new_target == undefined || is_object(result)) return leave_frame(result);
    const value self = stack[own.base + 1];
    const value instance = kind_of(self) == kind::box ? cells[index_of(self)] : self;
    const bool returns_primitive = result != undefined && (code_of(own.callee).traits & is_derived) != 0;
    if (is_object(instance) && !returns_primitive) return leave_frame(instance);
    stack.size = frames.pop().base;
    if (returns_primitive)
      throw_type_error("a derived constructor returned a primitive");
    else
      throw_uninitialized(instance);
  }

  constexpr void return_through_finally(value result) {
    if (!enter_handler(result, completion::returning)) finish_function(result);
  }

  /// Takes `thrown` to the innermost handler. With none, it is still `failing` when no frame is left.
  constexpr void unwind() {
    while (frames.size > 0) {
      frame& own = frames.back();
      const value reason = thrown;
      const bool is_caught =
          own.is_native ? own.is_waiting && own.catches : enter_handler(reason, completion::throwing);
      if (is_caught || (own.coroutine != undefined && slot(own.coroutine, coroutine_slot::promise) != undefined)) {
        failing = failure::no;
        thrown = undefined;
        if (!is_caught) return finish_coroutine(reason, true);
        own.deliver_to = own.is_native ? has_caught : none;
        if (own.is_native) stack.push(reason);
        return;
      }
      if (own.coroutine != undefined) set_coroutine_state(*this, own.coroutine, coroutine_state::finished);
      if (!own.is_native) last_offset = current_offset();
      stack.size = frames.pop().base;
    }
  }

  /// Moves the running frame to its coroutine, and gives the caller `result`.
  constexpr void suspend(coroutine_state state, value result) {
    const frame own = frames.back();
    const int count = stack.size - own.base;
    constexpr int first = static_cast<int>(coroutine_slot::first_saved);
    resize_slots(own.coroutine, first + count);
    value* const saved = &slot(own.coroutine, 0);
    for (int i = 0; i < count; ++i) saved[first + i] = stack.items[own.base + i];
    saved[static_cast<int>(coroutine_slot::state)] = value{static_cast<word>(state)};
    saved[static_cast<int>(coroutine_slot::pc)] = value{own.pc};
    steps += count;
    leave_frame(result);
  }

  /// A variable holds its own name until it is initialized.
  static constexpr value uninitialized(int name) { return make_value(kind::hole, name); }

  constexpr void throw_uninitialized(value content) {
    const value name = make_value(kind::string, index_of(content));
    if (name == names::this_)
      throw_error(
          table_id::reference_error, on_v8,
          "Must call super constructor in derived class before accessing 'this' or returning from derived constructor");
    else
      throw_error(table_id::reference_error, on_node_from(12) | on_chromium, "Cannot access '", name,
                  "' before initialization");
  }

private:
  /// Engines then blame the call and the iteration together.
  [[nodiscard]] constexpr bool result_is_iterated() const {
    int pc = frames.back().pc;
    if (op_of(script.code[pc]) == op::pick || op_of(script.code[pc]) == op::push_int) ++pc;
    const auto next = static_cast<operation>(operand_of(script.code[pc]) & 255);
    return op_of(script.code[pc]) == op::operate && next >= operation::append_all && next <= operation::open_delegate;
  }

  constexpr void throw_bad_call(int base, int path, const char* complaint) {
    stack.size = base;
    const int length = script.lists[path];
    text_builder callee;
    for (int i = 1; i <= length; ++i) callee.add(i > 1 ? "." : "").add(script.strings.view(script.lists[path + i]));
    if (length == 0 || result_is_iterated())
      throw_type_error("this", complaint);
    else
      throw_error(table_id::type_error, length == 1 ? everywhere : on_v8, callee.view(), complaint);
  }

  /// Returns how many arguments it adds.
  constexpr int unbind(int base, bool constructs) {
    const value bound = stack[base];
    const int added = slot_count(bound) - 2;
    stack.resize(stack.size + added);
    for (int i = stack.size - 1; i >= base + 2 + added; --i) stack[i] = stack[i - added];
    for (int i = 0; i < added; ++i) stack[base + 2 + i] = slot(bound, 2 + i);
    if (!constructs || stack[base + 1] == bound) stack[base + 1] = slot(bound, constructs ? 0 : 1);
    stack[base] = slot(bound, 0);
    spend(stack.size - base);
    return added;
  }

  constexpr void enter_closure(int base, int count, value new_target) {
    const value callee = stack.items[base];
    const function_code& code =
        script.functions.items[static_cast<int>(cells.items[objects.items[static_cast<int>(callee)].start])];
    value arguments = undefined;
    if (new_target != undefined || (code.traits & (is_class | uses_this | keeps_arguments)) != 0) {
      prepare_this(base, code, new_target);
      if (failed()) return void(stack.size = base);
      if ((code.traits & keeps_arguments) != 0)
        arguments = new_object(object_kind::arguments, builtin(table_id::object_prototype));
      for (int i = 0; arguments != undefined && i < count; ++i) push_slot(arguments, stack.items[base + 2 + i]);
    }
    const int end = base + code.slot_count;
    if (end + headroom > stack.capacity) stack.reserve(end + headroom);
    for (int i = base + 2 + (count < code.parameter_count ? count : code.parameter_count); i < end; ++i)
      stack.items[i] = undefined;
    stack.size = end;
    steps += code.slot_count / 2;
    frames.push({callee, new_target, arguments, undefined, base, code.entry, 0, none, false, false, false});
  }

  constexpr void prepare_this(int base, const function_code& code, value new_target) {
    value& self = stack[base + 1];
    if (new_target != undefined) {
      if ((code.traits & is_derived) != 0) return;
      const value prototype = get(new_target, names::prototype);
      self = new_object(object_kind::plain, is_object(prototype) ? prototype : builtin(table_id::object_prototype));
    } else if ((code.traits & is_class) != 0) {
      if (is_string(code.name) && code.name != empty_string)
        throw_error(table_id::type_error, on_v8, "Class constructor ", code.name, " cannot be invoked without 'new'");
      else
        throw_type_error("a class was called without new");
    } else if ((code.traits & (uses_this | is_strict)) == uses_this && !is_object(self)) {
      self = is_nullish(self) ? builtin(table_id::global) : refuse("a primitive as `this` in sloppy code");
    }
  }

  constexpr void resume(int base) {
    const value coroutine = stack[base];
    const auto how = static_cast<resumption>(as_int(stack[base + 1]));
    const value given = stack[base + 2];
    const coroutine_state state = state_of_coroutine(*this, coroutine);
    constexpr int first = static_cast<int>(coroutine_slot::first_saved);
    const int count = slot_count(coroutine) - first;
    stack.size = base;
    stack.reserve(base + count + headroom);
    stack.append(&slot(coroutine, first), count);
    at(coroutine).size = first;
    set_coroutine_state(*this, coroutine, coroutine_state::running);
    frames.push({slot(coroutine, coroutine_slot::function), undefined, undefined, coroutine, base,
                 as_int(slot(coroutine, coroutine_slot::pc)), 0, none, false, false, false});
    if (state == coroutine_state::delegating)
      stack.push(given), stack.push(integer(static_cast<int>(how)));
    else if (how == resumption::throw_)
      throw_value(given);
    else if (how == resumption::return_)
      return_through_finally(given);
    else if (state != coroutine_state::fresh)
      stack.push(given);
  }

  constexpr void finish_coroutine(value result, bool threw) {
    const value coroutine = frames.back().coroutine;
    set_coroutine_state(*this, coroutine, coroutine_state::finished);
    const value promise = slot(coroutine, coroutine_slot::promise);
    if (promise != undefined) promise_store.complete(promise_id(promise), {result}, threw, *this);
    leave_frame(promise == undefined ? result : promise);
  }

  /// Handlers are markers among the operands, so leaving a block by any route also leaves its handler.
  constexpr bool enter_handler(value carried, int reason) {
    frame& own = frames.back();
    for (int place = stack.size - 1, floor = own.base + code_of(own.callee).slot_count; place >= floor; --place) {
      const kind marker = kind_of(stack.items[place]);
      if (marker != kind::finally_marker && (marker != kind::catch_marker || reason != completion::throwing)) continue;
      own.pc = index_of(stack[place]);
      stack.size = place;
      stack.push(carried);
      if (marker == kind::finally_marker) stack.push(integer(reason));
      return true;
    }
    return false;
  }
};

} // namespace ctloop::detail::js
