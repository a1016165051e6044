// The layouts of the internal objects that the interpreter and the language's built-ins share.
#pragma once
#include <ctloop/js/runtime/machine.hpp>

namespace ctloop::detail::js {

/// A coroutine is a function's frame, kept on the heap while it is not running. Calling one resumes it: the argument
/// is the value, and `this` is the `resumption`. The call returns what it yields or returns.
enum class coroutine_slot : unsigned char {
  state,
  pc,
  function,
  promise,      ///< An async function's.
  continuation, ///< What an await's job calls: the coroutine itself, or an async generator's driver.
  first_saved,
};

enum class coroutine_state : unsigned char { fresh, yielded, delegating, awaiting, running, finished };

constexpr coroutine_state state_of_coroutine(heap& vm, value coroutine) {
  return static_cast<coroutine_state>(as_int(vm.slot(coroutine, coroutine_slot::state)));
}
constexpr void set_coroutine_state(heap& vm, value coroutine, coroutine_state state) {
  vm.slot(coroutine, coroutine_slot::state) = value{static_cast<word>(state)};
}

/// A generator has only the first.
enum class generator_slot : unsigned char { coroutine, requests, is_busy, awaits_return };

/// For an untouched array, `iterator` is the array itself and `next` is an index.
enum class cursor_slot : unsigned char { iterator, next, is_done };

/// The rows of `table_id::coroutine_steps`.
enum class coroutine_step : unsigned char {
  drive_generator,
  unwrap_item,
  close_after_rejection,
  run_entry,
  settle_module
};

/// The rows of `table_id::promise_steps`.
enum class promise_step : unsigned char {
  resolve,
  reject,
  capture_resolvers,
  new_capability,
  promise_resolve,
  react,
  run_finally,
  restore
};

/// One of the two functions of a pair of resolvers.
constexpr value resolving_function(heap& vm, promise_step which, int resolvers) {
  return vm.new_native_closure(builtin(table_id::promise_steps, which), value{resolvers});
}

/// A class keeps its fields under these keys, each as a list of key, `definition` and function.
inline constexpr value instance_fields = make_value(kind::private_name, 0x7FFF'FFFF);
inline constexpr value static_fields = make_value(kind::private_name, 0x7FFF'FFFE);

/// The next item of a cursor over an untouched array, or `hole`.
constexpr value step_array_cursor(machine& vm, value cursor) {
  value* const slots = &vm.slot(cursor, 0);
  const value array = slots[static_cast<int>(cursor_slot::iterator)];
  value& next = slots[static_cast<int>(cursor_slot::next)];
  value& is_done = slots[static_cast<int>(cursor_slot::is_done)];
  if (static_cast<int>(next) >= vm.slot_count(array)) is_done = true_value;
  if (is_done == true_value) return hole;
  const value index = next;
  next = value{static_cast<word>(index) + 1};
  const value item = vm.slot(array, index);
  return item == hole ? vm.get(array, index) : item;
}

} // namespace ctloop::detail::js
