// The instructions of the stack machine. A comment shows the top of the stack before and after; `n` is the operand.
#pragma once
#include <ctloop/support/archive.hpp>

namespace ctloop::detail::js {

enum class op : unsigned char {
  nothing,
  push_int,
  push_string,
  push_constant,
  push_undefined,
  push_hole,
  pop,
  pick,  // Copies the value n below the top.
  bury,  // Moves the top below the next n.
  raise, // Moves the value n below the top to the top.

  // Variables. The compiler takes each for a global, until scope analysis finds its declaration. A store keeps its
  // value on the stack; an initialization takes it.
  load_global,
  store_global,
  initialize_global,
  probe_global, // For `typeof`: undefined if there is none.
  load_local,
  store_local,
  initialize_local,
  store_constant_local, // It throws.
  load_boxed,           // The slot holds a box.
  store_boxed,
  initialize_boxed,
  store_constant_boxed,
  load_captured,
  store_captured,
  initialize_captured,
  store_constant_captured,
  enter_scope, // n is a list of `scope_action`s.
  renew_scope, // Gives the next iteration its own boxes.

  // Control
  jump,
  loop, // A jump back.
  jump_if_false,
  jump_if_true,
  jump_if_defined, // Keeps the value only if it jumps, as do the next three.
  and_jump,
  or_jump,
  coalesce_jump,
  jump_if_nullish, // Keeps the value either way.
  jump_if_hole,    // Takes the value only if it jumps.
  push_catch,
  push_finally,
  run_finally, // marker -> undefined, where to go on
  end_finally, // value, where to go on or a `completion` ->
  throw_value,
  throw_type_error, // n is the message.
  return_value,     // n is 1 if a `finally` may be in the way.

  // Operators
  add,
  subtract,
  multiply,
  divide,
  modulo,
  power,
  shift_left,
  shift_right,
  shift_right_unsigned,
  bit_and,
  bit_or,
  bit_xor,
  less,
  greater,
  at_most,
  at_least,
  loosely_equal,
  strictly_equal,
  has_property,
  to_number,
  negate,
  bit_not,
  increment,   // By n.
  append_text, // string, value -> string
  logical_not,
  type_of,
  to_key,

  // Objects
  new_object,
  new_array,      // Of the top n values.
  append,         // array, value -> array
  get_named,      // object -> value
  get_method,     // object -> value, object
  get_keyed,      // object, key -> value
  get_super,      // this, the running method, key -> value
  set_named,      // object, value -> value
  set_keyed,      // object, key, value -> value
  delete_keyed,   // object, key -> boolean
  define,         // object, key, value -> object; n is a `definition`.
  set_prototype,  // object, prototype -> object
  require_object, // Throws for null and undefined; if n is 1, for any primitive.
  make_closure,
  make_class,   // parent or hole -> constructor, prototype
  add_field,    // constructor, prototype, key, initializer -> constructor, prototype; n is a `definition`.
  parent_class, // constructor -> its prototype
  list_keys,    // For `for in`: object -> list
  next_key,     // list -> list, key or hole

  // Calls
  call,      // function, this, arguments -> result; see `call_operand`.
  construct, // function, new.target, arguments -> result
  operate,   // Calls the built-in `operation` n & 255 on the top n >> 8 values.
  load_rest,
  import_module,
  import_name,      // module -> module, value
  import_namespace, // module -> module, namespace

  // Iteration and coroutines
  step,          // cursor, marker -> cursor, marker, item or hole
  reopen_cursor, // After a last pass that ended by `continue`: old engines then close the finished iterator.
  hole_to_undefined,
  start_coroutine,
  await,
  await_if, // Only where the `extra_await` n applies.
  yield,    // value -> what it is resumed with
  delegate, // The yield inside `yield*`: value -> what it is resumed with, and the `resumption`
  refuse,   // n is the string that names what is not modelled.
};

/// The instructions for each kind of variable come in this order.
enum class access : unsigned char { load, store, initialize, store_constant, count };

constexpr op with_access(op load, access how) {
  return static_cast<op>(static_cast<int>(load) + static_cast<int>(how));
}
constexpr access access_of(op code) {
  return static_cast<access>((static_cast<int>(code) - static_cast<int>(op::load_global)) %
                             static_cast<int>(access::count));
}

/// What `enter_scope` does for one variable. In a list it is followed by the slot, a datum, and whether to box it.
enum class scope_action : unsigned char {
  keep,
  uninitialize, // The datum is its name.
  load_callee,
  load_new_target,
  load_arguments,
  make_private_name,
  make_function,   // The datum is the function.
  declare_global,  // In place of a slot is its name.
  global_function, // The same.
};
inline constexpr int scope_action_size = 4;

enum definition : unsigned char {
  defines_hidden = 1,
  defines_getter = 2,
  defines_setter = 4,
  defines_method = 8,
  defines_static = 16,
  defines_name = 32, // The value is a function that is named after the key.
};

/// Why a `finally` block runs, if not on the way to some instruction.
namespace completion {
inline constexpr int throwing = -1;
inline constexpr int returning = -2;
} // namespace completion

/// The method by which a generator or an iterator is resumed.
enum class resumption : unsigned char { next, throw_, return_ };

/// Awaits that only old engines perform.
enum class extra_await : unsigned char { generator_end, delegated_value };

/// The rows of `table_id::operations`: steps of the language that may run a script's code.
/// A cursor is an iteration in progress.
enum class operation : unsigned char {
  to_primitive,      // value, hint -> primitive
  append_all,        // array, iterable -> array
  open_cursor,       // iterable -> cursor
  open_delegate,     // iterable, whether it is async -> cursor
  step_cursor,       // cursor -> the next item, or hole
  close_cursor,      // cursor, `completion` -> undefined
  drain_cursor,      // cursor -> array of the rest
  call_cursor,       // cursor, `resumption`, value or hole -> the method's result, or hole if there is none
  unpack_result,     // cursor, result -> its value, or hole if it is done
  copy_properties,   // target, source, keys to leave out... -> target
  instance_of,       // value, constructor -> boolean
  fetch_then,        // object -> object; see `promise_realm::fetched_then`
  initialize_fields, // instance, constructor -> instance; for the static fields the two are the same
  template_object,   // site, whether they have escapes, strings... -> array
};

/// As a count of arguments: they are in one array.
inline constexpr int spread_arguments = 255;
inline constexpr int most_paths = 1 << 23;
/// `path` is the list of strings that name the callee, as in `a.b.c`. It may be empty.
constexpr int call_operand(int count, int path) { return count | path << 8; }

/// An instruction is one word, so that a fetch is one read.
constexpr word encode(op code, int operand, int offset) {
  return static_cast<word>(operand) << 32 | static_cast<word>(offset) << 8 | static_cast<word>(code);
}
constexpr op op_of(word instruction) { return static_cast<op>(instruction & 255); }
constexpr int operand_of(word instruction) { return static_cast<int>(instruction >> 32); }
constexpr int offset_of(word instruction) { return static_cast<int>(instruction >> 8 & 0xFFFFFF); }

} // namespace ctloop::detail::js
