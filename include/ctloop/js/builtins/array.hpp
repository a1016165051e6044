// `Array` and the table of its prototype.
#pragma once
#include <ctloop/js/builtins/array_callbacks.hpp>
#include <ctloop/js/builtins/array_sort.hpp>
#include <ctloop/js/builtins/iterators.hpp>

namespace ctloop::detail::js {

constexpr value construct_array(native_call& call) {
  machine& vm = call.vm;
  const value array = vm.new_object(object_kind::array, call.instance_prototype(table_id::array_prototype));
  if (call.count != 1 || !is_number(comparable(vm, call[0])))
    replace_elements(vm, array, 0, 0, call.arguments());
  else if (!is_int(call[0]) || as_int(call[0]) < 0 ||
           (vm.fits_array(as_int(call[0])) && afford(vm, as_int(call[0]) / 2)))
    vm.define(array, names::length, call[0]);
  return array;
}

constexpr value array_is_array(native_call& call) { return boolean(is_array(call.vm, call[0])); }

constexpr value new_array_for_static(native_call& call) {
  if (call.self() != builtin(table_id::array) && call.vm.is_constructor(call.self()))
    refuse_builtin(call, " on a subclass of Array");
  return call.vm.new_array();
}

constexpr value array_of(native_call& call) {
  const value array = new_array_for_static(call);
  replace_elements(call.vm, array, 0, 0, call.arguments());
  return array;
}

constexpr value array_from(native_call& call) {
  enum : int { mapped = consuming::first_free, closed };
  machine& vm = call.vm;
  value& array = call.local(1);
  value& length = call.local(2); // Undefined for an iterable.
  value& error = call.local(3);
  if (call.stage == consuming::start) {
    if (call[1] != undefined && !require_callable(vm, call[1])) return undefined;
    array = new_array_for_static(call);
    if (!is_nullish(vm.get(call[0], symbols::iterator))) return consuming::open(call, call[0]);
    length = integer(length_of(vm, call[0]));
  } else if (call.stage == closed || call.threw) {
    if (call.threw) error = call.result;
    return call.threw && length == undefined ? consuming::close(call, closed) : vm.throw_value(error);
  } else if (call.stage != consuming::opened) {
    if (call.result == hole || !vm.fits_array(vm.slot_count(array) + 1)) return array;
    if (call.stage == consuming::has_item && call[1] != undefined)
      return call.try_invoke(mapped, call[1], call[2], call.result, integer(vm.slot_count(array)));
    vm.push_slot(array, call.result);
  }
  if (length == undefined) return consuming::step(call);
  if (vm.slot_count(array) == as_int(length)) return array;
  return call.go_to(consuming::has_item, or_undefined(element_of(vm, call[0], vm.slot_count(array))));
}

constexpr value array_to_string(native_call& call) {
  const value join = call.vm.get(call.self(), "join");
  return call.invoke(call.finish, call.vm.is_callable(join) ? join : object_to_string_method, call.self());
}

constexpr value array_to_reversed(native_call& call) {
  machine& vm = call.vm;
  const value result = vm.new_array();
  for (int i = length_of(vm, call.self()) - 1; i >= 0 && afford(vm, 3); --i)
    vm.push_slot(result, or_undefined(element_of(vm, call.self(), i)));
  return result;
}

inline constexpr member array_statics[] = {method("isArray", array_is_array, 1),
                                           method("from", array_from, 1),
                                           method("of", array_of),
                                           constant("prototype", builtin(table_id::array_prototype)),
                                           getter("[Symbol.species]", return_this),
                                           unmodelled_on(since_node(22), "fromAsync")};
inline constexpr table array_table{.id = table_id::array,
                                   .name = "Array",
                                   .members = array_statics,
                                   .calls = callable::as_both,
                                   .function = construct_array,
                                   .length = 1};

inline constexpr value array_values_method = builtin(table_id::array_prototype, 2);

inline constexpr member array_members[] = {
    method("toString", array_to_string),
    method("join", array_join, 1),
    method("values", array_iterate).with(iterated::values),
    method("push", array_push, 1),
    method("forEach", array_visit_each, 1).with(array_visit::for_each),
    method("map", array_visit_each, 1).with(array_visit::map),
    link_to("constructor", table_id::array),
    link_to("[Symbol.iterator]", array_values_method),
    method("shift", array_shift),
    method("pop", array_pop),
    method("unshift", array_unshift, 1),
    method("splice", array_splice, 2),
    method("fill", array_fill, 1),
    method("reverse", array_reverse),
    method("sort", array_sort, 1),
    method("toSorted", array_sort, 1).with(1).only(since_node(20)),
    method("toReversed", array_to_reversed).only(since_node(20)),
    method("slice", array_slice, 2),
    method("concat", array_concat, 1),
    method("flat", array_flat).only(since_node(11)),
    method("at", array_at, 1).only(since_node(16)),
    method("includes", array_find_value, 1).with(array_search::includes),
    method("indexOf", array_find_value, 1).with(array_search::index_of),
    method("lastIndexOf", array_find_value, 1).with(array_search::last_index_of),
    method("filter", array_visit_each, 1).with(array_visit::filter),
    method("flatMap", array_visit_each, 1).with(array_visit::flat_map).only(since_node(11)),
    method("every", array_visit_each, 1).with(array_visit::every),
    method("some", array_visit_each, 1).with(array_visit::some),
    method("find", array_visit_each, 1).with(array_visit::find),
    method("findIndex", array_visit_each, 1).with(array_visit::find_index),
    method("findLast", array_visit_each, 1).with(array_visit::find_last).only(since_node(18)),
    method("findLastIndex", array_visit_each, 1).with(array_visit::find_last_index).only(since_node(18)),
    method("reduce", array_reduce, 1).with(1),
    method("reduceRight", array_reduce, 1).with(-1),
    method("keys", array_iterate).with(iterated::keys),
    method("entries", array_iterate).with(iterated::entries),
    link_to("length", integer(0)),
    unmodelled_on(since_node(20), "toSpliced"),
    unmodelled_on(since_node(20), "with")};
inline constexpr table array_prototype_table{.id = table_id::array_prototype,
                                             .name = "Array.prototype",
                                             .members = array_members,
                                             .unmodelled = "copyWithin toLocaleString"};

} // namespace ctloop::detail::js
