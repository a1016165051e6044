// `Object`, its prototype, and the part of `Reflect` that mirrors it.
#pragma once
#include <ctloop/js/builtins/descriptors.hpp>
#include <ctloop/js/builtins/iterators.hpp>
#include <ctloop/js/builtins/plain_text.hpp>

namespace ctloop::detail::js {

constexpr value construct_object(native_call& call) {
  if (is_on_heap(call.new_target()) || is_nullish(call[0]))
    return call.vm.new_object(object_kind::plain, call.instance_prototype(table_id::object_prototype));
  return is_object(call[0]) ? call[0] : refuse_wrapper(call);
}

constexpr bool require_not_nullish(machine& vm, value v) {
  if (is_nullish(v)) vm.throw_error(table_id::type_error, on_v8, "Cannot convert undefined or null to object");
  return !vm.failed();
}

/// A key as a script sees it: an index is text.
constexpr value visible_key(machine& vm, value key) { return is_int(key) ? vm.to_string(key) : key; }

/// The own keys as the slots of a record, to take one by one while a script's code runs in between.
constexpr value queue_keys(machine& vm, value source, int filter) {
  const value queue = vm.new_record();
  const buffer<value> keys = vm.own_keys(source, filter);
  if (afford(vm, keys.size))
    for (const value key : keys) vm.push_slot(queue, key);
  return queue;
}

/// Drops the keys at the front that are no longer enumerable, and says whether any is left.
constexpr bool has_enumerable_key(machine& vm, value source, value queue) {
  while (vm.slot_count(queue) > 0) {
    const property found = vm.own_property(source, vm.slot(queue, 0));
    if (found.content != hole && (found.attributes & enumerable) != 0) return true;
    vm.shift_slot(queue);
  }
  return false;
}

enum class key_listing : unsigned char { enumerable_names, all_names, symbols, all };

constexpr value object_list_keys(native_call& call) {
  machine& vm = call.vm;
  const auto which = call.variant<key_listing>();
  if (which == key_listing::all && !is_object(call[0])) return throw_bad_receiver(call);
  if (!require_not_nullish(vm, call[0])) return undefined;
  const value result = vm.new_array();
  const int filter = which == key_listing::enumerable_names ? enumerable_strings
                     : which == key_listing::all_names      ? with_hidden
                                                            : with_hidden | with_symbols;
  for (const value key : vm.own_keys(call[0], filter)) {
    if (!vm.fits_array(vm.slot_count(result) + 1) || !afford(vm, 2 * turns_to_allocate)) break;
    if (which != key_listing::symbols || is_symbol(key)) vm.push_slot(result, visible_key(vm, key));
  }
  return result;
}

constexpr value object_list_values(native_call& call) {
  machine& vm = call.vm;
  value& keys = call.local(0);
  value& result = call.local(1);
  if (call.stage == 0) {
    if (!require_not_nullish(vm, call[0])) return undefined;
    keys = queue_keys(vm, call[0], enumerable_strings);
    result = vm.new_array();
  } else {
    const value key = vm.shift_slot(keys);
    vm.push_slot(result, call.variant<iterated>() == iterated::values
                             ? call.result
                             : vm.new_array(visible_key(vm, key), call.result));
  }
  return has_enumerable_key(vm, call[0], keys) ? call.get(1, call[0], vm.slot(keys, 0)) : result;
}

constexpr value object_assign(native_call& call) {
  enum : int { start, has_value, assigned };
  machine& vm = call.vm;
  value& keys = call.local(0);
  value& source = call.local(1); // Which argument.
  if (call.stage == has_value) return call.set(assigned, call[0], vm.shift_slot(keys), call.result);
  if (call.stage == start) {
    if (!require_not_nullish(vm, call[0]) || !is_object(call[0])) return refuse_wrapper(call);
    keys = vm.new_record();
    source = integer(0);
  }
  while (!has_enumerable_key(vm, call[as_int(source)], keys)) {
    if (as_int(source = integer(as_int(source) + 1)) >= call.count || vm.failed()) return call[0];
    keys = queue_keys(vm, call[as_int(source)], with_symbols);
  }
  return call.get(has_value, call[as_int(source)], vm.slot(keys, 0));
}

constexpr value object_from_entries(native_call& call) {
  constexpr int closed = consuming::first_free;
  machine& vm = call.vm;
  value& result = call.local(1);
  if (call.stage == consuming::start) return result = vm.new_object(), consuming::open(call, call[0]);
  if (call.stage == closed) return vm.throw_type_error("an entry is not an object");
  if (call.stage == consuming::has_item) {
    if (call.result == hole) return result;
    if (!is_object(call.result)) return consuming::close(call, closed);
    const value key = vm.to_key(vm.get(call.result, integer(0)));
    vm.define(result, key, vm.get(call.result, integer(1)));
  }
  return consuming::step(call);
}

constexpr value object_is(native_call& call) {
  return boolean(comparable(call.vm, call[0]) == comparable(call.vm, call[1]));
}

constexpr value object_create(native_call& call) {
  if (!is_object(call[0]) && call[0] != null) return call.vm.throw_type_error("a prototype must be an object or null");
  const value made = call.vm.new_object(object_kind::plain, call[0]);
  return call[1] == undefined ? made : define_properties(call.vm, made, call[1]);
}

constexpr value visible_prototype(machine& vm, value target) {
  if (belongs_to_host(vm, target)) return vm.refuse("the prototype of this built-in object");
  return require_not_nullish(vm, target) ? vm.prototype_of(target) : undefined;
}

constexpr void change_prototype(machine& vm, value target, value prototype) {
  if (!require_not_nullish(vm, target) || !is_object(target)) return;
  // V8 would go on showing the name of the object's constructor, which we do not keep.
  if (prototype == null && vm.prototype_of(target) != null &&
      vm.prototype_of(target) != builtin(table_id::object_prototype))
    vm.refuse("taking the prototype away from an instance");
  vm.set_prototype(target, prototype);
}

/// The variant is 1 in `Reflect`, which takes no primitive.
constexpr value object_get_prototype(native_call& call) {
  return call.variant() == 1 && !is_object(call[0]) ? throw_bad_receiver(call) : visible_prototype(call.vm, call[0]);
}

constexpr value object_set_prototype(native_call& call) {
  if (!is_object(call[1]) && call[1] != null) return call.vm.throw_type_error("a prototype must be an object or null");
  change_prototype(call.vm, call[0], call[1]);
  return call[0];
}

constexpr value object_proto(native_call& call) {
  if (call.count == 0) return visible_prototype(call.vm, call.self());
  if (is_object(call[0]) || call[0] == null) change_prototype(call.vm, call.self(), call[0]);
  return undefined;
}

constexpr value object_has_own(native_call& call) {
  if (!require_not_nullish(call.vm, call[0]) || call.converts(hint::string, 1, 1)) return call.pending;
  return boolean(own_property_of(call.vm, call[0], call.vm.to_key(call[1])).content != hole);
}

/// The variant is the attributes that the property must have.
constexpr value object_test_own(native_call& call) {
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const property found = own_property_of(call.vm, call.self(), call.vm.to_key(call[0]));
  return boolean(found.content != hole && (found.attributes & call.variant()) == call.variant());
}

constexpr value object_is_prototype_of(native_call& call) {
  if (!is_object(call[0]) || !require_not_nullish(call.vm, call.self())) return false_value;
  return boolean(call.vm.inherits(call[0], call.self()));
}

constexpr value object_to_string(native_call& call) {
  if (is_nullish(call.self())) return call.vm.string(call.self() == null ? "[object Null]" : "[object Undefined]");
  return call.stage == 0 ? call.get(1, call.self(), symbols::to_string_tag)
                         : tagged_text(call.vm, call.self(), call.result);
}

constexpr value object_value_of(native_call& call) {
  return require_not_nullish(call.vm, call.self()) && is_object(call.self()) ? call.self() : refuse_wrapper(call);
}

constexpr value reflect_has(native_call& call) {
  if (!is_object(call[0])) return throw_bad_receiver(call);
  if (call.converts(hint::string, 1, 1)) return call.pending;
  return boolean(call.vm.find(call[0], call.vm.to_key(call[1])).content != hole);
}

constexpr value reflect_apply(native_call& call) {
  if (!require_callable(call.vm, call[0]) || !is_object(call[2])) return throw_bad_receiver(call);
  return call.invoke(call.finish, builtin(table_id::function_prototype, 1), call[0], call[1], call[2]);
}

inline constexpr member object_statics[] = {
    method("keys", object_list_keys, 1).with(key_listing::enumerable_names),
    method("values", object_list_values, 1).with(iterated::values),
    method("entries", object_list_values, 1).with(iterated::entries),
    method("assign", object_assign, 2),
    method("fromEntries", object_from_entries, 1).only(since_node(12)),
    method("is", object_is, 2),
    method("create", object_create, 2),
    method("hasOwn", object_has_own, 2).only(since_node(16)),
    method("getPrototypeOf", object_get_prototype, 1),
    method("setPrototypeOf", object_set_prototype, 2),
    method("defineProperty", object_define_property, 3),
    method("defineProperties", object_define_properties, 2),
    method("getOwnPropertyDescriptor", object_get_descriptor, 2),
    method("getOwnPropertyNames", object_list_keys, 1).with(key_listing::all_names),
    method("getOwnPropertySymbols", object_list_keys, 1).with(key_listing::symbols),
    method("preventExtensions", object_restrict, 1),
    method("seal", object_restrict, 1).with(configurable),
    method("freeze", object_restrict, 1).with(configurable | writable),
    method("isExtensible", object_is_extensible, 1),
    method("isSealed", object_is_restricted, 1).with(configurable),
    method("isFrozen", object_is_restricted, 1).with(configurable | writable),
    constant("prototype", builtin(table_id::object_prototype)),
    unmodelled_on(since_node(22), "groupBy")};
inline constexpr table object_table{.id = table_id::object,
                                    .name = "Object",
                                    .members = object_statics,
                                    .unmodelled = "getOwnPropertyDescriptors",
                                    .calls = callable::as_both,
                                    .function = construct_object,
                                    .length = 1};

inline constexpr member object_members[] = {method("toString", object_to_string),
                                            method("valueOf", object_value_of),
                                            method("hasOwnProperty", object_test_own, 1),
                                            method("propertyIsEnumerable", object_test_own, 1).with(enumerable),
                                            method("isPrototypeOf", object_is_prototype_of, 1),
                                            link_to("constructor", table_id::object),
                                            accessor("__proto__", object_proto)};
inline constexpr table object_prototype_table{
    .id = table_id::object_prototype,
    .name = "Object.prototype",
    .members = object_members,
    .unmodelled = "toLocaleString __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__",
    .prototype = table_id::nothing};

inline constexpr member reflect_members[] = {method("apply", reflect_apply, 3), method("has", reflect_has, 2),
                                             method("ownKeys", object_list_keys, 1).with(key_listing::all),
                                             method("getPrototypeOf", object_get_prototype, 1).with(1),
                                             text_member("[Symbol.toStringTag]", "Reflect").only(since_node(15))};
inline constexpr table reflect_table{.id = table_id::reflect,
                                     .name = "Reflect",
                                     .members = reflect_members,
                                     .unmodelled = "construct get set defineProperty deleteProperty setPrototypeOf "
                                                   "getOwnPropertyDescriptor isExtensible preventExtensions"};

} // namespace ctloop::detail::js
