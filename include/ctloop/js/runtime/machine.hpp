// All the state of a running script: the heap, the promises, and the stack of calls. Native functions see it as `vm`.
#pragma once
#include <ctloop/js/runtime/promise_realm.hpp>

namespace ctloop::detail::js {

/// One call in progress. `stack[base]` is the callee, and `this` and the arguments follow.
struct frame {
  value callee;
  value new_target; ///< Undefined for a plain call.
  value arguments;  ///< If a script's function keeps them.
  value coroutine;  ///< Or undefined.
  int base;
  int pc;         ///< For a native function, its stage.
  int count;      ///< Of a native function's arguments.
  int deliver_to; ///< Where on the stack the result of the call that it waits for goes; `none` is on top.
  bool is_native;
  bool is_waiting; ///< A native function has asked for a call.
  bool catches;    ///< And it wants to see what that call throws.

  constexpr void archive(archiver auto& io) {
    io(callee, new_target, arguments, coroutine, base, pc, count, deliver_to, is_native, is_waiting, catches);
  }
};

class machine : public promise_realm {
public:
  /// Holds the variables of a CommonJS module, which scripts see before the globals.
  static constexpr value module_variables = make_value(kind::object, 1);

  buffer<value> stack;
  buffer<frame> frames;
  task current_task = no_task;
  text_table lines;

  /// The host bindings set this to have `host_hook::clock_loop` called. The interpreter clears it when it does.
  bool clock_was_read = false;

  /// What a native function has asked for: a call with this many arguments, which are on the stack.
  int requested_arguments = none;
  bool requests_construction = false;

  constexpr machine(const program& compiled, const catalogue& tables, host& driver)
      : promise_realm(compiled, tables, driver) {
    new_record();
  }

  constexpr void define_module_variable(const char* name, value content) {
    store(module_variables, string(name), content);
  }

  /// Work for the loop: `function.call(self, ...arguments)`. While it runs, `current_task` says why.
  /// For more than a plain call, give a native closure as `function`, and the script's own as `shown_as`.
  constexpr callback callback_for(value function, value self = undefined, value_list arguments = {},
                                  value shown_as = hole) {
    const value call = new_record(function, self);
    for (int i = 0; i < arguments.size; ++i) push_slot(call, arguments.items[i]);
    const value shown = shown_as == hole ? function : shown_as;
    return {is(shown, object_kind::closure)
                ? callback_code::first_function + as_int(slot(shown, closure_slot::function))
                : callback_code::native_function,
            index_of(call)};
  }
  /// Its slots are the function, `this` and the arguments.
  static constexpr value record_of(callback work) { return make_value(kind::object, work.data); }

  /// A queue that keeps refilling often comes to this limit first, so the refusal names it.
  constexpr void refuse_memory() {
    const bool has_queue = current_task.source != queue::entry;
    refuse_as(refusal_cause::too_large, limits::heap_bytes, " bytes of memory", has_queue ? ", while running " : "",
              has_queue ? name_of(current_task.source).data() : "");
  }

  /// Prints one line.
  constexpr void print(utf16_view line) {
    buffer<char> bytes;
    append_utf8(bytes, line);
    spend(10 + line.size);
    if (!failed()) loop.print(lines.add(view_of(bytes)));
  }

  /// The place in the source of the innermost script code that is running, or `none`.
  [[nodiscard]] constexpr int current_offset() const {
    for (int i = frames.size - 1; i >= 0; --i) {
      if (frames[i].is_native) continue;
      // An instruction that waits for a conversion has moved `pc` back to itself.
      const bool is_converting =
          i + 1 < frames.size && frames[i + 1].callee == builtin(table_id::operations, operation::to_primitive);
      return offset_of(script.code[frames[i].pc - (is_converting || frames[i].pc == 0 ? 0 : 1)]);
    }
    return none;
  }

  constexpr void archive(archiver auto& io) {
    constexpr bool is_saving = !std::remove_reference_t<decltype(io)>::is_loading;
    int first_word = 0;
    if constexpr (is_saving) first_word = io.words.size;
    heap::archive(io);
    promise_store.archive(io);
    io(failing, thrown, clock_was_read, fetched_then.owner, fetched_then.outcome, fetched_then.threw);
    current_task.archive(io);
    lines.archive(io);
    io.each(promise_objects);
    io.each(stack);
    io.each(frames);
    if constexpr (is_saving) clocks.keep_only(io.words, first_word, loop.callbacks_run);
    clocks.archive(io);
  }
};

} // namespace ctloop::detail::js
