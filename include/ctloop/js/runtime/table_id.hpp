// One name for each static table of built-ins. Tables refer to each other by these, so their files need not.
#pragma once

namespace ctloop::detail::js {

enum class table_id : unsigned char {
  nothing,

  // language/
  global,
  operations,
  function,
  function_prototype,
  async_function_prototype,
  generator_function_prototype,
  async_generator_function_prototype,
  iterator_prototype,
  generator_prototype,
  async_iterator_prototype,
  async_generator_prototype,
  async_from_sync_iterator_prototype,
  coroutine_steps,
  promise,
  promise_prototype,
  promise_steps,
  error, // Each error is followed by its prototype.
  error_prototype,
  type_error,
  type_error_prototype,
  range_error,
  range_error_prototype,
  reference_error,
  reference_error_prototype,
  syntax_error,
  syntax_error_prototype,
  eval_error,
  eval_error_prototype,
  uri_error,
  uri_error_prototype,
  aggregate_error,
  aggregate_error_prototype,

  // builtins/
  builtin_globals, // Continues `global`.
  object_prototype,
  array_prototype,
  string_prototype,
  number_prototype,
  boolean_prototype,
  symbol_prototype,
  object,
  reflect,
  array,
  string,
  number,
  boolean,
  symbol,
  math,
  json,
  json_steps,
  array_iterator_prototype,
  string_iterator_prototype,
  map_iterator_prototype,
  set_iterator_prototype,
  map, // Each collection is followed by its prototype.
  map_prototype,
  set,
  set_prototype,
  weak_map,
  weak_map_prototype,
  weak_set,
  weak_set_prototype,

  // hosts/
  host_globals, // Continues `builtin_globals`.
  host_hooks,   // See `host_hook`.

  count
};

} // namespace ctloop::detail::js
