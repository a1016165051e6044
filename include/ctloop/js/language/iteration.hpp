// The iteration protocols, as operations on cursors.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>
#include <ctloop/js/runtime/records.hpp>

namespace ctloop::detail::js {

constexpr value new_cursor(machine& vm, value iterator, value next) {
  return vm.new_record(iterator, next, false_value);
}

/// Whether iterating over it is sure to be a plain walk over its elements.
constexpr bool is_untouched_array(machine& vm, value v) {
  if (!vm.is(v, object_kind::array) || vm.at(v).prototype != builtin(table_id::array_prototype)) return false;
  const value changes = vm.overlay_of(builtin(table_id::array_prototype));
  return vm.find_stored(v, symbols::iterator) == none &&
         (changes == hole || vm.find_stored(changes, symbols::iterator) == none);
}

constexpr value open_delegate(native_call& call) {
  enum : int { start, has_async_method, has_method, has_iterator, has_next };
  machine& vm = call.vm;
  value& iterator = call.local(0);
  value& needs_wrapper = call.local(1);
  switch (call.stage) {
  case start:
    if (is_nullish(call[0])) return vm.throw_type_error(call[0], " is not iterable");
    return call[1] == integer(1) ? call.get(has_async_method, call[0], symbols::async_iterator)
                                 : call.get(has_method, call[0], symbols::iterator);
  case has_async_method:
    if (is_nullish(call.result)) return needs_wrapper = true_value, call.get(has_method, call[0], symbols::iterator);
    [[fallthrough]];
  case has_method:
    if (!vm.is_callable(call.result)) return vm.throw_type_error(call[0], " is not iterable");
    return call.invoke(has_iterator, call.result, call[0]);
  case has_iterator:
    if (!is_object(call.result)) return vm.throw_type_error("the iterator is not an object");
    return call.get(has_next, iterator = call.result, names::next);
  default: break;
  }
  // An int there would be taken for an array's index.
  const value cursor = new_cursor(vm, iterator, is_int(call.result) ? undefined : call.result);
  if (needs_wrapper != true_value) return cursor;
  const value wrapper =
      vm.new_object(object_kind::internal, builtin(table_id::async_from_sync_iterator_prototype), cursor);
  return new_cursor(vm, wrapper, vm.get(wrapper, names::next));
}

constexpr value open_cursor(native_call& call) {
  return call.stage == 0 && is_untouched_array(call.vm, call[0]) ? new_cursor(call.vm, call[0], integer(0))
                                                                 : open_delegate(call);
}

/// A cursor counts as done until a result says otherwise, so an iterator that throws is not closed.
constexpr value call_cursor(native_call& call) {
  machine& vm = call.vm;
  const value iterator = vm.slot(call[0], cursor_slot::iterator);
  const auto how = static_cast<resumption>(as_int(call[1]));
  if (call.stage == 0 && how != resumption::next) {
    if (vm.slot(call[0], cursor_slot::is_done) == true_value) return hole;
    return call.get(1, iterator, how == resumption::throw_ ? names::throw_ : names::return_);
  }
  if (how != resumption::next && is_nullish(call.result)) return hole;
  const value method = how == resumption::next ? vm.slot(call[0], cursor_slot::next) : call.result;
  vm.slot(call[0], cursor_slot::is_done) = true_value;
  return call[2] == hole ? call.invoke(call.finish, method, iterator)
                         : call.invoke(call.finish, method, iterator, call[2]);
}

/// The stages from `first` on, which give the value of `result`, or `hole`.
constexpr value unpack(native_call& call, int first, value result) {
  machine& vm = call.vm;
  if (call.stage == first)
    return is_object(result) ? call.get(first + 1, result, names::done)
                             : vm.throw_type_error("the iterator's result is not an object");
  if (call.stage == first + 1) return vm.to_boolean(call.result) ? hole : call.get(first + 2, result, names::value_);
  vm.slot(call[0], cursor_slot::is_done) = false_value;
  return call.result;
}

constexpr value unpack_result(native_call& call) { return unpack(call, 0, call[1]); }

constexpr value step_cursor(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 1) call.local(0) = call.result;
  if (call.stage > 0) return unpack(call, 1, call.local(0));
  const value next = vm.slot(call[0], cursor_slot::next);
  if (is_int(next)) return step_array_cursor(vm, call[0]);
  if (vm.slot(call[0], cursor_slot::is_done) == true_value) return hole;
  vm.slot(call[0], cursor_slot::is_done) = true_value;
  return call.invoke(1, next, vm.slot(call[0], cursor_slot::iterator));
}

/// IteratorClose. If the loop is throwing already, that error wins over one from `return`.
constexpr value close_cursor(native_call& call) {
  const bool is_throwing = call[1] == integer(completion::throwing);
  if (call.stage == 0) {
    if (is_int(call.vm.slot(call[0], cursor_slot::next))) return undefined;
    return call.try_invoke(1, builtin(table_id::operations, operation::call_cursor), undefined, call[0],
                           integer(static_cast<int>(resumption::return_)), hole);
  }
  if (is_throwing) return undefined;
  if (call.threw) return call.vm.throw_value(call.result);
  return call.result == hole || is_object(call.result)
             ? undefined
             : call.vm.throw_type_error("the iterator's result is not an object");
}

/// Stage 1 on: moves what is left of `cursor` to `array`.
constexpr value append_rest(native_call& call, value array, value cursor) {
  machine& vm = call.vm;
  if (call.stage == 2) {
    if (call.result == hole || !vm.fits_array(vm.slot_count(array) + 1)) return array;
    vm.push_slot(array, call.result);
  }
  if (!is_int(vm.slot(cursor, cursor_slot::next))) return call.operate(2, operation::step_cursor, cursor);
  for (int batch = 0; batch < 64; ++batch, vm.spend(3)) {
    const value item = step_array_cursor(vm, cursor);
    if (item == hole || !vm.fits_array(vm.slot_count(array) + 1)) return array;
    vm.push_slot(array, item);
  }
  return call.go_to(3);
}

constexpr value append_all(native_call& call) {
  if (call.stage == 0) return call.operate(1, operation::open_cursor, call[1]);
  if (call.stage == 1) call.local(0) = call.result;
  return append_rest(call, call[0], call.local(0));
}

constexpr value drain_cursor(native_call& call) {
  if (call.stage == 0) call.local(0) = call.vm.new_array();
  return append_rest(call, call.local(0), call[0]);
}

inline constexpr member iterator_members[] = {method("[Symbol.iterator]", return_this)};
inline constexpr table iterator_prototype_table{
    .id = table_id::iterator_prototype,
    .name = "Iterator.prototype",
    .members = iterator_members,
    .unmodelled =
        "constructor reduce toArray forEach some every find map filter take drop flatMap includes join chunks windows"};

inline constexpr member async_iterator_members[] = {method("[Symbol.asyncIterator]", return_this)};
inline constexpr table async_iterator_prototype_table{
    .id = table_id::async_iterator_prototype, .name = "AsyncIterator.prototype", .members = async_iterator_members};

} // namespace ctloop::detail::js
