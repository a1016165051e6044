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
  pop,
  pick,  // Copies the value n below the top.
  bury,  // Moves the top below the next n.
  raise, // Moves the value n below the top to the top.

  // Variables. The parser emits the first three, and scope analysis makes each one of the rest. A store keeps its
  // value on the stack; an initialization takes it.
  load_name,
  store_name,
  initialize_name,
  load_local,
  store_local,
  initialize_local,
  load_boxed, // The slot holds a box.
  store_boxed,
  initialize_boxed,
  load_captured,
  store_captured,
  initialize_captured,
  load_global,
  store_global,
  initialize_global,
  probe_global, // For `typeof`: undefined if there is none.
  store_constant,
  enter_scope, // n is a list of `scope_action`s.
  renew_scope, // Gives each iteration its own boxes.

  // Control
  jump,
  loop, // A jump back.
  jump_if_false,
  jump_if_true,
  jump_if_defined, // Keeps the value if it jumps, as do the next three.
  and_jump,
  or_jump,
  coalesce_jump,
  jump_if_nullish, // Keeps the value either way.
  push_catch,
  push_finally,
  run_finally, // marker -> undefined, where to go on
  end_finally, // value, `completion` ->
  throw_value,
  return_value,

  // Operators. Those up to `at_least` are binary and convert objects to primitives.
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
  loosely_equal, // n is 1 for the negation.
  strictly_equal,
  has_property,
  instance_of,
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
  get_super,      // this, method, key -> value
  set_named,      // object, value -> value
  set_keyed,      // object, key, value -> value
  delete_keyed,   // object, key -> boolean
  define,         // object, key, value -> object; n is a `definition`.
  set_prototype,  // object, prototype -> object
  require_object, // Throws for null and undefined.
  make_closure,
  make_class,    // parent or hole, constructor -> constructor, prototype
  add_field,     // constructor, prototype, key, initializer -> constructor, prototype; n is a `definition`.
  parent_class,  // constructor -> its prototype
  check_unbound, // Before super() initializes `this`; n is the instruction's variable.
  list_keys,     // For `for in`: object -> cursor
  next_key,      // cursor, marker -> cursor, marker, key; or a jump

  // Calls
  call,        // function, this, n arguments -> result
  call_spread, // function, this, array -> result
  construct,   // function, new.target, n arguments -> result
  construct_spread,
  operate, // Calls the built-in `operation` n & 255 on the top n >> 8 values.
  load_rest,
  import_module,

  // Iteration and coroutines
  step,         // Pushes the next item of the cursor n below the top, or `hole`.
  jump_if_hole, // Takes the value if it jumps.
  hole_to_undefined,
  start_coroutine,
  await,
  yield,   // n is a `yield_style`.
  skip_if, // Skips the next instruction if the `job_rule` n does not hold.
  refuse,  // n is the string that names what is not modelled.
};

/// An instruction is one word, so that a fetch is one read.
constexpr word encode(op code, int operand, int offset) {
  return static_cast<word>(operand) << 32 | static_cast<word>(offset) << 8 | static_cast<word>(code);
}
constexpr op op_of(word instruction) { return static_cast<op>(instruction & 255); }
constexpr int operand_of(word instruction) { return static_cast<int>(instruction >> 32); }
constexpr int offset_of(word instruction) { return static_cast<int>(instruction >> 8 & 0xFFFFFF); }

} // namespace ctloop::detail::js
