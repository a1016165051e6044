// What Node's `util.inspect` calls an object or a function, and which ones we can show at all.
#pragma once
#include <ctloop/js/builtins/collections.hpp>
#include <ctloop/js/builtins/inspect_text.hpp>

namespace ctloop::detail::js {

constexpr table_id usual_function_prototype(machine& vm, value function) {
  const int traits = vm.is(function, object_kind::closure) ? vm.code_of(function).traits : 0;
  if ((traits & is_generator) == 0)
    return (traits & is_async) != 0 ? table_id::async_function_prototype : table_id::function_prototype;
  return (traits & is_async) != 0 ? table_id::async_generator_function_prototype
                                  : table_id::generator_function_prototype;
}

/// The first built-in on the prototype chain of an ordinary object of this kind; `nothing` if we do not show the kind.
constexpr table_id usual_prototype(object_kind is) {
  switch (is) {
  case object_kind::plain:
  case object_kind::arguments: return table_id::object_prototype;
  case object_kind::array: return table_id::array_prototype;
  case object_kind::promise: return table_id::promise_prototype;
  case object_kind::generator: return table_id::generator_prototype;
  case object_kind::async_generator: return table_id::async_generator_prototype;
  case object_kind::array_iterator: return table_id::array_iterator_prototype;
  case object_kind::string_iterator: return table_id::string_iterator_prototype;
  case object_kind::map_iterator: return table_id::map_iterator_prototype;
  case object_kind::set_iterator: return table_id::set_iterator_prototype;
  case object_kind::map:
  case object_kind::set:
  case object_kind::weak_map:
  case object_kind::weak_set: return collection_prototype(is);
  default: return table_id::nothing;
  }
}

/// The nearest `constructor` with a name. Null if the object has no prototype.
constexpr value constructor_name(machine& vm, value v) {
  for (value holder = v; holder != null && afford(vm, 4); holder = vm.prototype_of(holder)) {
    const value found = vm.peek_own(holder, names::constructor).content;
    if (!vm.is_callable(found)) continue;
    const value name = vm.get(found, names::name);
    if (!is_string(name) || kind_of(vm.peek(found, symbols::has_instance).content) != kind::unmodelled ||
        (name == empty_string && !vm.runs_on(inspect_rule::modern_layout) &&
         vm.prototype_of(found) != builtin(table_id::function_prototype)))
      return vm.refuse("showing an instance of this constructor");
    if (name != empty_string &&
        (!vm.runs_on(inspect_rule::checks_constructor) || vm.inherits(v, vm.get(found, names::prototype))))
      return name;
  }
  return vm.prototype_of(v) == null ? null : vm.refuse("showing an object that has no constructor");
}

/// Refuses what Node shows in a way of its own, or by running a script's code.
constexpr bool can_inspect(machine& vm, value v) {
  if (vm.inherits(v, builtin(table_id::error_prototype))) vm.refuse("showing an error, which prints its stack trace");
  if (belongs_to_host(vm, v) ||
      (is_builtin(v) && (!vm.is_callable(v) || vm.overlay_of(v) != hole || v == builtin(table_id::error))))
    vm.refuse("showing this built-in object");
  if (!vm.runs_on(on_node_from(11)) && vm.peek(v, vm.string("inspect")).content != hole)
    vm.refuse("showing an object with an inspect method");
  if (vm.failed()) return false;

  const bool is_function = vm.is_callable(v);
  value root = v;
  while (is_on_heap(root) ||
         (is_builtin(root) && is_function && root != builtin(table_id::function_prototype) && vm.is_callable(root))) {
    if (vm.peek_own(root, symbols::to_string_tag).content != hole ||
        (!is_function && vm.at(v).is != object_kind::plain && vm.at(v).is != object_kind::arguments &&
         vm.peek_own(root, symbols::iterator).content != hole))
      vm.refuse("showing an object with a Symbol.toStringTag or Symbol.iterator of its own");
    root = vm.prototype_of(root);
  }
  const table_id usual = is_function ? usual_function_prototype(vm, v) : usual_prototype(vm.at(v).is);
  if (root != builtin(usual) && (root != null || !vm.is(v, object_kind::plain)))
    vm.refuse("showing this kind of object");
  return !vm.failed();
}

/// Whether `tag` is a word of `name`, as "Promise" is of "MyPromise" and not of "Promises".
constexpr bool is_word_of(utf16_view tag, utf16_view name) {
  for (int start = 0, end = tag.size; end <= name.size; ++start, ++end)
    if (compare(name.slice(start, end), tag) == 0) return end == name.size || (name[end] >= 'A' && name[end] <= 'Z');
  return false;
}

/// Such as `MyMap(2) [Map]`.
constexpr void append_prefix(machine& vm, text_builder& out, value v, value name, int size = none) {
  if (name == null) return void(out.add("[Object: null prototype]"));
  const value tag = vm.get(v, symbols::to_string_tag);
  out.add(vm.view(name));
  if (size != none) out.add("(").add_integer(size).add(")");
  if (!is_string(tag) || tag == name) return;
  if (!vm.runs_on(inspect_rule::hides_tag_within_name) || !is_word_of(vm.view(tag), vm.view(name)))
    out.add(" [").add(vm.view(tag)).add("]");
}

/// Such as "AsyncFunction".
constexpr value function_type_name(machine& vm, value function) {
  const value tag = vm.get(function, symbols::to_string_tag);
  return is_string(tag) ? tag : vm.string("Function");
}

/// Such as `[Function: f]` or `[class B extends A]`.
constexpr void append_function_name(machine& vm, text_builder& out, value function) {
  const value name = vm.get(function, names::name);
  const value parent = vm.prototype_of(function);
  const value parent_name = vm.is_callable(parent) && parent != builtin(table_id::function_prototype)
                                ? vm.get(parent, names::name)
                                : empty_string;
  const int traits = vm.is(function, object_kind::closure) ? vm.code_of(function).traits : 0;
  const bool is_modern = vm.runs_on(inspect_rule::modern_layout);
  // In old engines a class with no name inherits its parent's.
  if (!is_string(name) || !is_string(parent_name) ||
      (!is_modern && name == empty_string && parent_name != empty_string))
    return void(vm.refuse("showing a function with such a name"));
  if (is_modern && (traits & (is_class | has_parenthesis_in_head)) == is_class) {
    out.add("[class ").add(name == empty_string ? utf16_view{u"(anonymous)", 11} : vm.view(name));
    if (parent_name != empty_string) out.add(" extends ").add(vm.view(parent_name));
  } else {
    vm.append_text(out.add("["), function_type_name(vm, function));
    if (name != empty_string) out.add(": ").add(vm.view(name));
    if (name == empty_string && vm.runs_on(inspect_rule::says_anonymous)) out.add(" (anonymous)");
  }
  out.add("]");
}

} // namespace ctloop::detail::js
