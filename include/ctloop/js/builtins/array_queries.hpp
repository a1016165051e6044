// The methods that read an array and call no function of the script's, other than to turn elements into text.
#pragma once
#include <ctloop/js/builtins/array_like.hpp>

namespace ctloop::detail::js {

constexpr value array_at(native_call& call) {
  const int length = length_of(call.vm, call.self());
  const int index = clamped_integer(call.vm, call[0], -length - 1, length);
  if (index < -length || index == length || call.vm.failed()) return undefined;
  return or_undefined(element_of(call.vm, call.self(), index < 0 ? length + index : index));
}

enum class array_search : unsigned char { includes, index_of, last_index_of };

constexpr value array_find_value(native_call& call) {
  machine& vm = call.vm;
  const auto which = call.variant<array_search>();
  const int length = length_of(vm, call.self());
  const int direction = which == array_search::last_index_of ? -1 : 1;
  int index = direction > 0 ? 0 : length - 1;
  if (length > 0 && call.count > 1) {
    index = direction > 0 ? clamped_integer(vm, call[1], -length, length)
                          : clamped_integer(vm, call[1], -length - 1, length - 1);
    if (index < 0) index += length;
  }
  const value wanted = comparable(vm, call[0]);
  for (; index >= 0 && index < length && afford(vm, 2); index += direction) {
    const value element = comparable(vm, element_of(vm, call.self(), index));
    if (which == array_search::includes && same_value_zero(or_undefined(element), wanted)) return true_value;
    if (which != array_search::includes && strictly_equal(element, wanted)) return integer(index);
  }
  return which == array_search::includes ? false_value : integer(-1);
}

constexpr void append_elements(machine& vm, value result, value list, int start, int end) {
  if (start >= end || !vm.fits_array(0LL + vm.slot_count(result) + end - start) || !afford(vm, 2 * (end - start)))
    return;
  for (int i = start; i < end; ++i) vm.push_slot(result, element_of(vm, list, i));
}

constexpr value array_slice(native_call& call) {
  machine& vm = call.vm;
  const int length = length_of(vm, call.self());
  const int start = relative_index(vm, call[0], length, 0);
  const int end = relative_index(vm, call[1], length, length);
  const value result = new_array_like(call);
  append_elements(vm, result, call.self(), start, end);
  return result;
}

constexpr value array_concat(native_call& call) {
  machine& vm = call.vm;
  if (!is_object(call.self())) return refuse_builtin(call, " on a primitive");
  const value result = new_array_like(call);
  for (int i = -1; i < call.count && !vm.failed(); ++i) {
    const value part = i < 0 ? call.self() : call[i];
    if (is_array(vm, part))
      append_elements(vm, result, part, 0, length_of(vm, part));
    else if (vm.fits_array(vm.slot_count(result) + 1))
      vm.push_slot(result, part);
  }
  return result;
}

/// For a built-in that recurses in C++.
constexpr bool fits_nesting(machine& vm, int depth) {
  int most = limits::nesting;
  if (std::is_constant_evaluated()) most = limits::nesting_at_compile_time;
  if (depth > most) vm.refuse_as(refusal_cause::too_large, most, " levels of nested data");
  return !vm.failed();
}

constexpr void flatten_into(machine& vm, value result, value list, int levels, int depth = 0) {
  if (!fits_nesting(vm, depth)) return;
  for (int i = 0, length = length_of(vm, list); i < length && afford(vm, 3); ++i) {
    const value element = element_of(vm, list, i);
    if (depth < levels && is_array(vm, element))
      flatten_into(vm, result, element, levels, depth + 1);
    else if (element != hole && vm.fits_array(vm.slot_count(result) + 1))
      vm.push_slot(result, element);
  }
}

constexpr value array_flat(native_call& call) {
  const int levels = call[0] == undefined ? 1 : clamped_integer(call.vm, call[0], 0, 0x7FFF'FFFF);
  const value result = new_array_like(call);
  flatten_into(call.vm, result, call.self(), levels);
  return result;
}

/// Engines give an empty string for an array that is being joined already, where the standard would recurse for ever.
constexpr bool is_being_joined(native_call& call) {
  const machine& vm = call.vm;
  for (int i = 0; i < vm.frames.size - 1; ++i)
    if (vm.frames[i].callee == vm.frames.back().callee && vm.stack[vm.frames[i].base + 1] == call.self()) return true;
  return false;
}

/// The stage after the first is the index to go on from.
constexpr value array_join(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0 && call.converts(hint::string, 0, 0)) return call.pending;
  value& joined = call.local(0);
  value& length = call.local(1);
  value& separator = call.local(2);
  text_builder text;
  if (call.stage == 0) {
    if (!afford(vm, vm.frames.size / 2) || !fits_nesting(vm, vm.frames.size / 4) || is_being_joined(call))
      return empty_string;
    joined = empty_string;
    length = integer(length_of(vm, call.self()));
    separator = call[0] == undefined ? vm.string(",") : vm.to_string(call[0]);
  } else {
    vm.append_text(text, call.result);
  }
  value unconverted = hole;
  int index = call.stage;
  for (int paid = 0; index < as_int(length) && unconverted == hole; ++index) {
    if (!vm.fits_string(text.size) || !afford(vm, 3 + (text.size - paid) / 2)) return undefined;
    paid = text.size;
    if (index > 0) text.add(vm.view(separator));
    const value element = or_undefined(element_of(vm, call.self(), index));
    if (is_object(element))
      unconverted = element;
    else if (!is_nullish(element))
      vm.append_text(text, element);
  }
  if (!vm.fits_string(vm.view(joined).size + text.size)) return undefined;
  joined = vm.concatenate(joined, text.view());
  return unconverted == hole ? joined : call.to_primitive(index, unconverted, hint::string);
}

} // namespace ctloop::detail::js
