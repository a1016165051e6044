// Reading arrays and things like them, and the conditions under which a method may work on an array's slots directly.
#pragma once
#include <ctloop/js/builtins/common.hpp>

namespace ctloop::detail::js {

constexpr int length_of(machine& vm, value list) {
  if (vm.has_elements(list)) return vm.slot_count(list);
  const int length = clamped_integer(vm, vm.get(list, names::length), 0, limits::array_length + 1);
  return is_string(list) || vm.fits_array(length) ? length : 0;
}

/// `hole` if it has none there.
constexpr value element_of(machine& vm, value list, int index) {
  if (vm.has_elements(list) && index < vm.slot_count(list) && vm.slot(list, index) != hole) return vm.slot(list, index);
  const property found = vm.find(list, integer(index));
  return (found.attributes & is_accessor) != 0 ? vm.refuse("a getter for an element") : found.content;
}

constexpr value or_undefined(value element) { return element == hole ? undefined : element; }

/// The array for the result of `map`, `slice` and the like. A subclass would be asked to construct it.
constexpr value new_array_like(native_call& call, int length = 0) {
  machine& vm = call.vm;
  if (is_array(vm, call.self()) && vm.get(call.self(), names::constructor) != builtin(table_id::array))
    refuse_builtin(call, " on a subclass of Array");
  const value result = vm.new_array();
  if (vm.fits_array(length) && afford(vm, length)) vm.resize_slots(result, length);
  return result;
}

/// Whether an element may show through a gap in this array.
constexpr bool inherits_elements(machine& vm, value array) {
  for (value holder = vm.at(array).prototype; holder != null; holder = vm.prototype_of(holder)) {
    const value stored = is_builtin(holder) ? vm.overlay_of(holder) : holder;
    if (stored == hole) continue;
    if (vm.has_elements(stored)) return true;
    for (int i = vm.at(stored).first_property; i != none; i = vm.properties[i].next, vm.spend(1))
      if (is_int(vm.properties[i].key)) return true;
  }
  return false;
}

/// Whether `this` is an ordinary array that may change. If not, the call has failed.
constexpr bool may_change_array(native_call& call, bool writes_length = true) {
  machine& vm = call.vm;
  const value array = call.self();
  if (is_nullish(array))
    throw_bad_receiver(call);
  else if (!vm.is(array, object_kind::array) || inherits_elements(vm, array))
    refuse_builtin(call, " on what is not an ordinary array");
  else if (writes_length && (vm.at(array).element_attributes & writable) == 0 && vm.slot_count(array) > 0 &&
           call.count > 0)
    vm.throw_type_error("the array is frozen");
  else if (!vm.at(array).is_extensible)
    refuse_builtin(call, " on a sealed or frozen array");
  return !vm.failed();
}

} // namespace ctloop::detail::js
