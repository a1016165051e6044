// The iterators of arrays and strings, and what those of Map and Set share with them.
#pragma once
#include <ctloop/js/builtins/array_like.hpp>

namespace ctloop::detail::js {

enum class iterated : unsigned char { keys, values, entries };

/// The source is undefined once the iterator has ended.
enum class iterator_slot : unsigned char { source, position, yields };

constexpr value new_iterator(machine& vm, object_kind is, table_id prototype, value source, int position,
                             iterated yields) {
  return vm.new_object(is, builtin(prototype), source, integer(position), integer(static_cast<int>(yields)));
}

constexpr value end_iteration(native_call& call) {
  call.vm.slot(call.self(), iterator_slot::source) = undefined;
  return call.vm.iterator_result(undefined, true);
}

constexpr value yield_entry(native_call& call, int next_position, value key, value content) {
  machine& vm = call.vm;
  vm.slot(call.self(), iterator_slot::position) = integer(next_position);
  const auto yields = static_cast<iterated>(as_int(vm.slot(call.self(), iterator_slot::yields)));
  if (yields == iterated::entries) return vm.iterator_result(vm.new_array(key, content), false);
  return vm.iterator_result(yields == iterated::keys ? key : content, false);
}

constexpr value array_iterate(native_call& call) {
  if (is_nullish(call.self())) return throw_bad_receiver(call);
  return new_iterator(call.vm, object_kind::array_iterator, table_id::array_iterator_prototype, call.self(), 0,
                      call.variant<iterated>());
}

constexpr value array_iterator_next(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is(call.self(), object_kind::array_iterator)) return throw_bad_receiver(call);
  const value list = vm.slot(call.self(), iterator_slot::source);
  const int index = as_int(vm.slot(call.self(), iterator_slot::position));
  if (list == undefined || index >= length_of(vm, list)) return end_iteration(call);
  return yield_entry(call, index + 1, integer(index), or_undefined(element_of(vm, list, index)));
}

constexpr value string_iterator_next(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is(call.self(), object_kind::string_iterator)) return throw_bad_receiver(call);
  const value source = vm.slot(call.self(), iterator_slot::source);
  const int start = as_int(vm.slot(call.self(), iterator_slot::position));
  if (source == undefined || start == vm.view(source).size) return end_iteration(call);
  const int end = start + (starts_pair(vm.view(source), start) ? 2 : 1);
  return yield_entry(call, end, undefined, vm.string(vm.view(source).slice(start, end)));
}

inline constexpr member array_iterator_members[] = {method("next", array_iterator_next),
                                                    text_member("[Symbol.toStringTag]", "Array Iterator")};
inline constexpr table array_iterator_table{.id = table_id::array_iterator_prototype,
                                            .name = "Array Iterator",
                                            .members = array_iterator_members,
                                            .prototype = table_id::iterator_prototype};

inline constexpr member string_iterator_members[] = {method("next", string_iterator_next),
                                                     text_member("[Symbol.toStringTag]", "String Iterator")};
inline constexpr table string_iterator_table{.id = table_id::string_iterator_prototype,
                                             .name = "String Iterator",
                                             .members = string_iterator_members,
                                             .prototype = table_id::iterator_prototype};

} // namespace ctloop::detail::js
