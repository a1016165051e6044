// `String(v)` for places that cannot pause. It refuses an object whose conversion would run a script's code.
#pragma once
#include <ctloop/js/builtins/array_queries.hpp>

namespace ctloop::detail::js {

// These are the first rows of their tables.
inline constexpr value object_to_string_method = builtin(table_id::object_prototype, 0);
inline constexpr value object_value_of_method = builtin(table_id::object_prototype, 1);
inline constexpr value array_to_string_method = builtin(table_id::array_prototype, 0);
inline constexpr value array_join_method = builtin(table_id::array_prototype, 1);

constexpr const char* builtin_tag_of(machine& vm, value v) {
  if (is_array(vm, v)) return "Array";
  if (vm.is(v, object_kind::arguments)) return "Arguments";
  if (vm.is(v, object_kind::error)) return "Error";
  if (vm.is_callable(v)) return "Function";
  if (v == builtin(table_id::string_prototype) || is_string(v)) return "String";
  if (v == builtin(table_id::number_prototype) || is_number(v) || is_clock(v)) return "Number";
  return v == builtin(table_id::boolean_prototype) || kind_of(v) == kind::boolean ? "Boolean" : "Object";
}

/// "[object Tag]", given the value's `Symbol.toStringTag`.
constexpr value tagged_text(machine& vm, value v, value tag) {
  if (is_string(tag)) return vm.join("[object ", tag, "]");
  if (belongs_to_host(vm, v) && !vm.is_callable(v)) return vm.refuse("the text of this built-in object");
  return vm.join("[object ", builtin_tag_of(vm, v), "]");
}

constexpr void append_plain_text(machine& vm, text_builder& out, value v, int depth = 0) {
  if (!is_object(v)) {
    const int before = out.size;
    vm.append_text(out, v);
    if (vm.fits_string(out.size)) afford(vm, (out.size - before) / 2);
    return;
  }
  const value to_string = vm.get(v, symbols::to_primitive) == undefined ? vm.get(v, names::to_string) : undefined;
  if (to_string == object_to_string_method)
    return append_plain_text(vm, out, tagged_text(vm, v, vm.get(v, symbols::to_string_tag)));
  if (to_string != array_to_string_method || vm.get(v, "join") != array_join_method)
    return void(vm.refuse("an object with a toString of its own here"));
  for (int i = 0, length = length_of(vm, v); i < length && fits_nesting(vm, depth) && afford(vm, 20); ++i) {
    if (i > 0) out.push(u',');
    const value element = or_undefined(element_of(vm, v, i));
    if (!is_nullish(element)) append_plain_text(vm, out, element, depth + 1);
  }
}

constexpr value plain_text(machine& vm, value v) {
  if (is_string(v)) return v;
  text_builder text;
  append_plain_text(vm, text, v);
  return vm.failed() ? empty_string : vm.string(text.view());
}

} // namespace ctloop::detail::js
