// The steps of the language that may run a script's code. They are native functions, so that they can pause.
#pragma once
#include <ctloop/js/language/iteration.hpp>

namespace ctloop::detail::js {

constexpr value convert_to_primitive(native_call& call) {
  enum : int { start, has_exotic, exotic_returned, has_first, first_returned, has_second, second_returned };
  machine& vm = call.vm;
  const auto wanted = static_cast<hint>(as_int(call[1]));
  const value first = wanted == hint::string ? names::to_string : names::value_of;
  switch (call.stage) {
  case start: return call.get(has_exotic, call[0], symbols::to_primitive);
  case has_exotic:
    if (is_nullish(call.result)) return call.get(has_first, call[0], first);
    return call.invoke(exotic_returned, call.result, call[0],
                       vm.string(wanted == hint::any      ? "default"
                                 : wanted == hint::number ? "number"
                                                          : "string"));
  case has_first:
  case has_second:
    return vm.is_callable(call.result) ? call.invoke(call.stage + 1, call.result, call[0])
                                       : call.go_to(call.stage + 1, call[0]);
  default:
    if (!is_object(call.result)) return call.result;
    if (call.stage == first_returned)
      return call.get(has_second, call[0], first == names::to_string ? names::value_of : names::to_string);
    return vm.throw_error(table_id::type_error, on_v8, "Cannot convert object to primitive value");
  }
}

constexpr value copy_properties(native_call& call) {
  machine& vm = call.vm;
  value& keys = call.local(0);
  if (call.stage == 0) {
    keys = vm.new_record();
    for (const value key : vm.own_keys(call[1], with_symbols)) {
      int excluded = 2;
      while (excluded < call.count && vm.to_key(call[excluded]) != key) ++excluded;
      if (excluded == call.count) vm.push_slot(keys, key);
    }
  } else {
    vm.define(call[0], vm.shift_slot(keys), call.result);
  }
  while (vm.slot_count(keys) > 0 && (vm.own_property(call[1], vm.slot(keys, 0)).attributes & enumerable) == 0)
    vm.shift_slot(keys);
  return vm.slot_count(keys) == 0 ? call[0] : call.get(1, call[1], vm.slot(keys, 0));
}

constexpr value instance_of(native_call& call) {
  enum : int { start, has_test, test_returned, has_prototype };
  machine& vm = call.vm;
  switch (call.stage) {
  case start:
    if (!is_object(call[1]))
      return vm.throw_error(table_id::type_error, on_v8, "Right-hand side of 'instanceof' is not an object");
    // The one that is not modelled is Function.prototype's, which does what follows.
    if (kind_of(vm.peek(call[1], symbols::has_instance).content) != kind::unmodelled)
      return call.get(has_test, call[1], symbols::has_instance);
    [[fallthrough]];
  case has_test:
    if (!is_nullish(call.result)) return call.invoke(test_returned, call.result, call[1], call[0]);
    if (!vm.is_callable(call[1]))
      return vm.throw_error(table_id::type_error, on_v8, "Right-hand side of 'instanceof' is not callable");
    if (vm.is(call[1], object_kind::bound_function))
      return call.operate(call.finish, operation::instance_of, call[0], vm.slot(call[1], 0));
    return is_object(call[0]) ? call.get(has_prototype, call[1], names::prototype) : false_value;
  case test_returned: return boolean(vm.to_boolean(call.result));
  default:
    return is_object(call.result) ? boolean(vm.inherits(call[0], call.result))
                                  : vm.throw_type_error("instanceof a function that has no prototype");
  }
}

constexpr value fetch_then(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0)
    if (const value read = vm.getter_of(vm.find(call[0], names::then)); read != undefined)
      return call.try_invoke(1, read, call[0]);
  vm.fetched_then.owner = call[0];
  vm.fetched_then.outcome = call.result;
  vm.fetched_then.threw = call.threw;
  return call[0];
}

/// Private methods come first, so that any field's initializer can call them.
constexpr value initialize_fields(native_call& call) {
  machine& vm = call.vm;
  const value instance = call[0];
  const int stored = vm.find_stored(call[1], instance == call[1] ? static_fields : instance_fields);
  if (stored == none) return instance;
  const value fields = vm.properties[stored].content;
  const auto is_method_at = [&](int row) { return (as_int(vm.slot(fields, row + 1)) & defines_method) != 0; };
  const auto add_member = [&](int row, value content) {
    const value key = vm.slot(fields, row);
    if (key == hole) return;
    if (!vm.is_extensible(instance) ||
        (kind_of(key) == kind::private_name && vm.peek_own(instance, key).content != hole))
      vm.refuse("a field on an object that is sealed or has it already");
    vm.define(instance, key, content, kind_of(key) != kind::private_name ? ordinary : is_method_at(row) ? 0 : writable);
  };
  constexpr int row_size = 3;
  int row = call.stage;
  if (row > 0) add_member(row - row_size, call.result);
  for (int each = 0; row == 0 && each < vm.slot_count(fields); each += row_size)
    if (is_method_at(each)) add_member(each, vm.slot(fields, each + 2));
  while (row < vm.slot_count(fields) && is_method_at(row)) row += row_size;
  return row == vm.slot_count(fields) ? instance : call.invoke(row + row_size, vm.slot(fields, row + 2), instance);
}

/// Each place in the source has one, for all its calls.
constexpr value template_object(native_call& call) {
  machine& vm = call.vm;
  const value made = vm.state_of(table_id::operations);
  if (const int found = vm.find_stored(made, call[0]); found != none) return vm.properties[found].content;
  const auto frozen_strings = [&] {
    const value array = vm.new_array();
    for (int i = 2; i < call.count; ++i) vm.push_slot(array, call[i]);
    vm.at(array).is_extensible = false;
    vm.at(array).element_attributes = enumerable;
    return array;
  };
  const value strings = frozen_strings();
  vm.define(strings, "raw",
            call[1] == integer(1) ? vm.unmodelled("the raw text of a template with escapes") : frozen_strings(), 0);
  vm.store(made, call[0], strings);
  return strings;
}

/// In the order of `operation`.
inline constexpr member operation_rows[] = {
    method("", convert_to_primitive), method("", append_all),      method("", open_cursor),  method("", open_delegate),
    method("", step_cursor),          method("", close_cursor),    method("", drain_cursor), method("", call_cursor),
    method("", unpack_result),        method("", copy_properties), method("", instance_of),  method("", fetch_then),
    method("", initialize_fields),    method("", template_object)};
inline constexpr table operations_table{.id = table_id::operations, .members = operation_rows};

} // namespace ctloop::detail::js
