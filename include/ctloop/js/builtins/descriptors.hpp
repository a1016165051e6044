// Property descriptors, and freezing.
#pragma once
#include <ctloop/js/builtins/array_like.hpp>

namespace ctloop::detail::js {

/// Throws for null and undefined.
constexpr property own_property_of(machine& vm, value target, value key) {
  if (belongs_to_host(vm, target)) vm.refuse("which properties this built-in object has as its own");
  // Some that engines give each error or function are listed as unmodelled on the prototype.
  if (is_nullish(target) || vm.is(target, object_kind::error) || vm.is_callable(target)) vm.find(target, key);
  return vm.failed() ? no_property : vm.own_property(target, key);
}

/// A field that is absent is `hole`.
struct descriptor {
  value content;
  value get;
  value set;
  unsigned char given;      ///< Which attributes it mentions.
  unsigned char attributes; ///< Which of those are true.

  [[nodiscard]] constexpr bool has_functions() const { return get != hole || set != hole; }
  [[nodiscard]] constexpr bool has_data() const { return content != hole || (given & writable) != 0; }
};

constexpr descriptor read_descriptor(machine& vm, value source) {
  if (!is_object(source)) return vm.throw_type_error("a descriptor must be an object"), descriptor{};
  const auto field = [&](const char* name) {
    return vm.find(source, vm.string(name)).content == hole ? hole : vm.get(source, name);
  };
  descriptor result{field("value"), field("get"), field("set"), 0, 0};
  for (const attribute each : {writable, enumerable, configurable}) {
    const value truth = field(each == writable ? "writable" : each == enumerable ? "enumerable" : "configurable");
    if (truth != hole) result.given |= each;
    if (truth != hole && vm.to_boolean(truth)) result.attributes |= each;
  }
  for (const value function : {result.get, result.set})
    if (or_undefined(function) != undefined) require_callable(vm, function);
  if (result.has_functions() && result.has_data()) vm.throw_type_error("a descriptor has both a value and an accessor");
  return result;
}

/// ValidateAndApplyPropertyDescriptor.
constexpr void apply_descriptor(machine& vm, value target, value key, descriptor wanted) {
  if (vm.has_elements(target) && (is_int(key) || key == names::length))
    vm.refuse("a descriptor for an array's element");
  if (is_builtin(target) && key == symbols::species) vm.refuse("changing a built-in's species");
  const property old = is_builtin(target) ? vm.own_property(target, key) : own_property_of(vm, target, key);
  if (vm.failed()) return;
  const bool exists = old.content != hole;
  const bool was_accessor = exists && (old.attributes & is_accessor) != 0;
  const bool becomes_accessor = wanted.has_functions() || (was_accessor && !wanted.has_data());
  const value old_content = exists && !was_accessor ? old.content : undefined;
  const value old_get = was_accessor ? vm.getter_of(old) : undefined;
  const value old_set = was_accessor ? vm.setter_of(old) : undefined;
  const value content = wanted.content == hole ? old_content : wanted.content;
  const value get = wanted.get == hole ? old_get : wanted.get;
  const value set = wanted.set == hole ? old_set : wanted.set;
  const int before = exists ? old.attributes : 0;
  int after = (before & ordinary & ~wanted.given) | wanted.attributes;
  if (becomes_accessor) after = (after & ~writable) | is_accessor;

  const bool is_unchanged = after == before && content == old_content && get == old_get && set == old_set;
  const bool only_writes = (before & writable) != 0 && (after | writable) == before;
  if (exists ? (before & configurable) == 0 && !is_unchanged && !only_writes : !vm.is_extensible(target))
    return void(vm.throw_type_error("cannot define the property ", key));
  vm.define(target, key, becomes_accessor ? vm.new_record(get, set) : content, static_cast<unsigned char>(after));
}

constexpr value object_define_property(native_call& call) {
  machine& vm = call.vm;
  if (!is_object(call[0])) return throw_bad_receiver(call);
  if (call.converts(hint::string, 1, 1)) return call.pending;
  const value key = vm.to_key(call[1]);
  apply_descriptor(vm, call[0], key, read_descriptor(vm, call[2]));
  return call[0];
}

constexpr value define_properties(machine& vm, value target, value source) {
  if (!is_object(source)) return vm.refuse("descriptors that are not in an object");
  const buffer<value> keys = vm.own_keys(source, with_symbols);
  buffer<descriptor> wanted;
  for (int i = 0; i < keys.size && afford(vm, 20 * turns_to_allocate); ++i)
    wanted.push(read_descriptor(vm, vm.get(source, keys[i])));
  for (int i = 0; i < keys.size && !vm.failed(); ++i) apply_descriptor(vm, target, keys[i], wanted[i]);
  return target;
}

constexpr value object_define_properties(native_call& call) {
  return is_object(call[0]) ? define_properties(call.vm, call[0], call[1]) : throw_bad_receiver(call);
}

constexpr value object_get_descriptor(native_call& call) {
  machine& vm = call.vm;
  if (is_builtin(call[0])) return refuse_builtin(call, " of a built-in");
  if (call.converts(hint::string, 1, 1)) return call.pending;
  const property found = own_property_of(vm, call[0], vm.to_key(call[1]));
  if (found.content == hole) return undefined;
  const value result = vm.new_object();
  const bool has_functions = (found.attributes & is_accessor) != 0;
  vm.define(result, has_functions ? "get" : "value", has_functions ? vm.getter_of(found) : found.content);
  vm.define(result, has_functions ? "set" : "writable",
            has_functions ? vm.setter_of(found) : boolean((found.attributes & writable) != 0));
  vm.define(result, "enumerable", boolean((found.attributes & enumerable) != 0));
  vm.define(result, "configurable", boolean((found.attributes & configurable) != 0));
  return result;
}

/// Not a private member, a removed property or a key of the interpreter's own.
constexpr bool is_property_key(value key) { return is_int(key) || is_string(key) || is_symbol(key); }

/// Whether we store every property that the real object has.
constexpr bool has_known_shape(native_call& call, value target) {
  machine& vm = call.vm;
  if (is_builtin(target) || belongs_to_host(vm, target) || vm.is(target, object_kind::arguments) ||
      vm.is(target, object_kind::error))
    refuse_builtin(call, " of this kind of object");
  else
    vm.peek_own(target, names::name); // Makes a function's own properties.
  return !vm.failed();
}

/// The variant is the attributes to take away.
constexpr value object_restrict(native_call& call) {
  machine& vm = call.vm;
  if (!is_object(call[0]) || !has_known_shape(call, call[0])) return call[0];
  const auto kept = static_cast<unsigned char>(~call.variant());
  vm.at(call[0]).is_extensible = false;
  vm.at(call[0]).element_attributes &= kept;
  for (int i = vm.at(call[0]).first_property; i != none && afford(vm, 2); i = vm.properties[i].next)
    if (is_property_key(vm.properties[i].key)) vm.properties[i].attributes &= kept;
  return call[0];
}

/// The variant is the attributes that must be gone.
constexpr value object_is_restricted(native_call& call) {
  machine& vm = call.vm;
  if (!is_object(call[0]) || !has_known_shape(call, call[0])) return true_value;
  if (vm.at(call[0]).is_extensible) return false_value;
  if (vm.has_elements(call[0]) && (vm.at(call[0]).element_attributes & call.variant()) != 0)
    return vm.own_keys(call[0]).size > 0 && is_int(vm.own_keys(call[0])[0])
               ? false_value
               : refuse_builtin(call, " of an empty array");
  for (int i = vm.at(call[0]).first_property; i != none && afford(vm, 2); i = vm.properties[i].next)
    if (is_property_key(vm.properties[i].key) && (vm.properties[i].attributes & call.variant()) != 0)
      return false_value;
  return true_value;
}

constexpr value object_is_extensible(native_call& call) { return boolean(call.vm.is_extensible(call[0])); }

} // namespace ctloop::detail::js
