// The methods that call a function for each element. The stage after the first is one more than the element's index.
#pragma once
#include <ctloop/js/builtins/array_queries.hpp>

namespace ctloop::detail::js {

enum class array_visit : unsigned char {
  for_each,
  map,
  filter,
  flat_map,
  every,
  some,
  // These visit gaps too.
  find,
  find_index,
  find_last,
  find_last_index,
};

/// Returns the length. The callback's last argument would be a wrapper object if `this` is a primitive.
constexpr value begin_visit(native_call& call, int arguments_before_list) {
  const int length = length_of(call.vm, call.self());
  if (require_callable(call.vm, call[0]) && !is_object(call.self()) &&
      !reads_at_most(call.vm, call[0], arguments_before_list))
    refuse_builtin(call, " on a primitive");
  return integer(length);
}

/// Takes in what the callback returned. Gives the method's result if that settles it, or else `hole`.
constexpr value note_visit(native_call& call, value collected, value element, int index) {
  machine& vm = call.vm;
  switch (call.variant<array_visit>()) {
  case array_visit::for_each: break;
  case array_visit::map: vm.slot(collected, index) = call.result; break;
  case array_visit::filter:
    if (vm.to_boolean(call.result)) vm.push_slot(collected, element);
    break;
  case array_visit::flat_map:
    if (is_array(vm, call.result))
      flatten_into(vm, collected, call.result, 0);
    else
      vm.push_slot(collected, call.result);
    break;
  case array_visit::every: return vm.to_boolean(call.result) ? hole : false_value;
  case array_visit::some: return vm.to_boolean(call.result) ? true_value : hole;
  case array_visit::find:
  case array_visit::find_last: return vm.to_boolean(call.result) ? element : hole;
  case array_visit::find_index:
  case array_visit::find_last_index: return vm.to_boolean(call.result) ? integer(index) : hole;
  }
  return hole;
}

constexpr value result_of_whole_visit(native_call& call, int length) {
  switch (call.variant<array_visit>()) {
  case array_visit::map: return new_array_like(call, length);
  case array_visit::filter:
  case array_visit::flat_map: return new_array_like(call);
  case array_visit::every: return true_value;
  case array_visit::some: return false_value;
  case array_visit::find_index:
  case array_visit::find_last_index: return integer(-1);
  default: return undefined;
  }
}

constexpr value array_visit_each(native_call& call) {
  machine& vm = call.vm;
  const auto which = call.variant<array_visit>();
  value& length = call.local(0);
  value& outcome = call.local(1);
  value& element = call.local(2);
  if (call.stage == 0) {
    length = begin_visit(call, 2);
    outcome = result_of_whole_visit(call, as_int(length));
  } else if (const value settled = note_visit(call, outcome, element, call.stage - 1); settled != hole) {
    return settled;
  }
  const int direction = which >= array_visit::find_last ? -1 : 1;
  int index = call.stage == 0 && direction < 0 ? as_int(length) - 1 : call.stage - 1 + direction;
  for (; index >= 0 && index < as_int(length) && !vm.failed(); index += direction, afford(vm, 4)) {
    element = element_of(vm, call.self(), index);
    if (element == hole && which < array_visit::find) continue;
    element = or_undefined(element);
    return call.invoke(index + 1, call[0], call[1], element, integer(index), call.self());
  }
  return outcome;
}

/// The variant is the direction.
constexpr value array_reduce(native_call& call) {
  machine& vm = call.vm;
  value& length = call.local(0);
  if (call.stage == 0) length = begin_visit(call, 3);
  value total = call.stage > 0 ? call.result : call.count > 1 ? call[1] : hole;
  const int direction = call.variant();
  int index = call.stage == 0 && direction < 0 ? as_int(length) - 1 : call.stage - 1 + direction;
  for (; index >= 0 && index < as_int(length) && !vm.failed(); index += direction, afford(vm, 4)) {
    const value element = element_of(vm, call.self(), index);
    if (total == hole)
      total = element;
    else if (element != hole)
      return call.invoke(index + 1, call[0], undefined, total, element, integer(index), call.self());
  }
  if (total != hole) return total;
  return vm.throw_error(table_id::type_error, on_v8, "Reduce of empty array with no initial value");
}

} // namespace ctloop::detail::js
