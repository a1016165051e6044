// The methods that change an array in place, except `sort`.
#pragma once
#include <ctloop/js/builtins/array_like.hpp>

namespace ctloop::detail::js {

/// Puts `added` in the place of `removed` elements from `start` on.
constexpr void replace_elements(machine& vm, value array, int start, int removed, value_list added) {
  for (; start == 0 && removed > added.size; --removed) vm.shift_slot(array);
  const int length = vm.slot_count(array);
  const int growth = added.size - removed;
  if (!vm.fits_array(length + growth) || !afford(vm, added.size + (growth == 0 ? 0 : (length - start) / 2))) return;
  if (growth > 0) vm.resize_slots(array, length + growth);
  const int first = vm.at(array).start;
  value* const cells = vm.cells.items;
  for (int i = first + length - 1; growth > 0 && i >= first + start + removed; --i) cells[i + growth] = cells[i];
  for (int i = first + start + removed; growth < 0 && i < first + length; ++i) cells[i + growth] = cells[i];
  for (int i = 0; i < added.size; ++i) cells[first + start + i] = added.items[i];
  vm.at(array).size = length + growth;
}

constexpr value array_push(native_call& call) {
  machine& vm = call.vm;
  if (!may_change_array(call) || !vm.fits_array(vm.slot_count(call.self()) + call.count)) return undefined;
  for (int i = 0; i < call.count; ++i) vm.push_slot(call.self(), call[i]);
  return integer(vm.slot_count(call.self()));
}

constexpr value array_pop(native_call& call) {
  if (!may_change_array(call) || call.vm.slot_count(call.self()) == 0) return undefined;
  return or_undefined(call.vm.slot(call.self(), --call.vm.at(call.self()).size));
}

constexpr value array_shift(native_call& call) {
  if (!may_change_array(call) || call.vm.slot_count(call.self()) == 0) return undefined;
  return or_undefined(call.vm.shift_slot(call.self()));
}

constexpr value array_unshift(native_call& call) {
  if (!may_change_array(call) || !call.vm.fits_array(call.vm.slot_count(call.self()) + call.count)) return undefined;
  for (int i = call.count - 1; i >= 0; --i) call.vm.unshift_slot(call.self(), call[i]);
  return integer(call.vm.slot_count(call.self()));
}

constexpr value array_splice(native_call& call) {
  machine& vm = call.vm;
  if (!may_change_array(call)) return undefined;
  const int length = vm.slot_count(call.self());
  const int start = relative_index(vm, call[0], length, 0);
  const int count = call.count == 1 ? length - start : clamped_integer(vm, call[1], 0, length - start);
  const value removed = new_array_like(call, count);
  if (vm.failed()) return undefined;
  for (int i = 0; i < count; ++i) vm.slot(removed, i) = vm.slot(call.self(), start + i);
  replace_elements(vm, call.self(), start, count, call.arguments(2));
  return removed;
}

constexpr value array_fill(native_call& call) {
  machine& vm = call.vm;
  if (!may_change_array(call, false)) return undefined;
  const int length = vm.slot_count(call.self());
  const int start = relative_index(vm, call[1], length, 0);
  const int end = relative_index(vm, call[2], length, length);
  if (start < end && afford(vm, end - start))
    for (int i = start; i < end; ++i) vm.slot(call.self(), i) = call[0];
  return call.self();
}

constexpr void reverse_slots(machine& vm, value list, int count) {
  if (!afford(vm, count)) return;
  for (int low = 0, high = count - 1; low < high; ++low, --high) {
    const value moved = vm.slot(list, low);
    vm.slot(list, low) = vm.slot(list, high);
    vm.slot(list, high) = moved;
  }
}

constexpr value array_reverse(native_call& call) {
  if (may_change_array(call, false)) reverse_slots(call.vm, call.self(), call.vm.slot_count(call.self()));
  return call.self();
}

} // namespace ctloop::detail::js
