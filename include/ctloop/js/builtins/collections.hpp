// Map, Set, WeakMap and WeakSet. The entries are the properties of an internal record, which keeps their order.
#pragma once
#include <ctloop/js/builtins/iterators.hpp>

namespace ctloop::detail::js {

enum class collection_slot : unsigned char { entries, size };

constexpr bool is_keyed(object_kind is) { return is == object_kind::map || is == object_kind::weak_map; }
constexpr bool is_weak(object_kind is) { return is == object_kind::weak_map || is == object_kind::weak_set; }

constexpr table_id collection_prototype(object_kind is) {
  const int ordinal = static_cast<int>(is) - static_cast<int>(object_kind::map);
  return static_cast<table_id>(static_cast<int>(table_id::map_prototype) + 2 * ordinal);
}

/// The entries of `this`, or `hole` after a throw. Every method's variant is the kind that it works on.
constexpr value entries_of_this(native_call& call) {
  if (call.vm.is(call.self(), call.variant<object_kind>())) return call.vm.slot(call.self(), collection_slot::entries);
  return throw_bad_receiver(call), hole;
}

constexpr value collection_key(machine& vm, value key) { return collapse_zero(comparable(vm, key)); }

constexpr int find_entry(native_call& call) {
  const value entries = entries_of_this(call);
  return entries == hole ? none : call.vm.find_stored(entries, collection_key(call.vm, call[0]));
}

/// The entry after `previous`, which may be `none` or removed.
constexpr int next_entry(machine& vm, value entries, int previous) {
  int entry = previous == none ? vm.at(entries).first_property : vm.properties[previous].next;
  for (; entry != none && vm.properties[entry].key == hole; vm.spend(1)) entry = vm.properties[entry].next;
  return entry;
}

constexpr void change_size(machine& vm, value collection, int change) {
  vm.slot(collection, collection_slot::size) = integer(as_int(vm.slot(collection, collection_slot::size)) + change);
}

constexpr value collection_add(native_call& call) {
  machine& vm = call.vm;
  const auto is = call.variant<object_kind>();
  const value entries = entries_of_this(call);
  const value key = collection_key(vm, call[0]);
  if (is_weak(is) && is_symbol(key)) refuse_builtin(call, " with a symbol");
  if (is_weak(is) && !is_object(key)) vm.throw_type_error("a weak collection holds only objects");
  if (vm.failed()) return undefined;
  if (vm.find_stored(entries, key) == none) change_size(vm, call.self(), 1);
  vm.store(entries, key, is_keyed(is) ? call[1] : key);
  return call.self();
}

constexpr value collection_has(native_call& call) { return boolean(find_entry(call) != none); }

constexpr value collection_get(native_call& call) {
  const int entry = find_entry(call);
  return entry == none ? undefined : call.vm.properties[entry].content;
}

constexpr value collection_delete(native_call& call) {
  const int entry = find_entry(call);
  if (entry == none) return false_value;
  call.vm.remove_stored(entry);
  change_size(call.vm, call.self(), -1);
  return true_value;
}

constexpr value collection_clear(native_call& call) {
  machine& vm = call.vm;
  const value entries = entries_of_this(call);
  if (entries == hole) return undefined;
  for (int entry = next_entry(vm, entries, none); entry != none && afford(vm, 2);
       entry = next_entry(vm, entries, entry))
    vm.remove_stored(entry);
  vm.slot(call.self(), collection_slot::size) = integer(0);
  return undefined;
}

constexpr value collection_size(native_call& call) {
  return entries_of_this(call) == hole ? undefined : call.vm.slot(call.self(), collection_slot::size);
}

/// The stage is one more than the entry visited last.
constexpr value collection_for_each(native_call& call) {
  machine& vm = call.vm;
  const value entries = entries_of_this(call);
  if (!require_callable(vm, call[0])) return undefined;
  const int entry = next_entry(vm, entries, call.stage - 1);
  if (entry == none) return undefined;
  return call.invoke(entry + 1, call[0], call[1], vm.properties[entry].content, vm.properties[entry].key, call.self());
}

template <iterated Yields> constexpr value collection_iterate(native_call& call) {
  const bool is_map = call.variant<object_kind>() == object_kind::map;
  return new_iterator(call.vm, is_map ? object_kind::map_iterator : object_kind::set_iterator,
                      is_map ? table_id::map_iterator_prototype : table_id::set_iterator_prototype,
                      entries_of_this(call), none, Yields);
}

constexpr value collection_iterator_next(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is(call.self(), call.variant<object_kind>())) return throw_bad_receiver(call);
  const value entries = vm.slot(call.self(), iterator_slot::source);
  const int entry =
      entries == undefined ? none : next_entry(vm, entries, as_int(vm.slot(call.self(), iterator_slot::position)));
  if (entry == none) return end_iteration(call);
  return yield_entry(call, entry, vm.properties[entry].key, vm.properties[entry].content);
}

constexpr value construct_collection(native_call& call, object_kind is) {
  enum : int { added = consuming::first_free, closed };
  machine& vm = call.vm;
  value& collection = call.local(1);
  value& adder = call.local(2);
  value& error = call.local(3);
  switch (call.stage) {
  case consuming::start:
    collection = vm.new_object(is, call.instance_prototype(collection_prototype(is)), vm.new_record(), integer(0));
    if (is_nullish(call[0])) return collection;
    require_callable(vm, adder = vm.get(collection, is_keyed(is) ? "set" : "add"));
    return consuming::open(call, call[0]);
  case consuming::has_item:
    if (call.result == hole) return collection;
    if (!is_keyed(is)) return call.try_invoke(added, adder, collection, call.result);
    if (is_object(call.result))
      return call.try_invoke(added, adder, collection, vm.get(call.result, integer(0)),
                             vm.get(call.result, integer(1)));
    error = vm.engine_error(table_id::type_error, nowhere, call.result, " is not an entry");
    return consuming::close(call, closed);
  case closed: return vm.throw_value(error);
  default: return call.threw ? (error = call.result, consuming::close(call, closed)) : consuming::step(call);
  }
}

template <object_kind Is> constexpr value construct_collection_of(native_call& call) {
  return construct_collection(call, Is);
}

/// The constructor of one of the four.
template <object_kind Is> struct collection_constructor {
  static constexpr member statics[] = {constant("prototype", builtin(collection_prototype(Is))),
                                       getter("[Symbol.species]", return_this).only(is_weak(Is) ? nowhere : everywhere),
                                       unmodelled_on(Is == object_kind::map ? since_node(22) : nowhere, "groupBy")};

  static constexpr table named(table_id id, const char* name) {
    return {.id = id,
            .name = name,
            .members = statics,
            .calls = callable::as_constructor,
            .function = construct_collection_of<Is>};
  }
};

inline constexpr table map_table = collection_constructor<object_kind::map>::named(table_id::map, "Map");
inline constexpr member map_members[] = {
    method("entries", collection_iterate<iterated::entries>).with(object_kind::map),
    method("keys", collection_iterate<iterated::keys>).with(object_kind::map),
    method("values", collection_iterate<iterated::values>).with(object_kind::map),
    method("get", collection_get, 1).with(object_kind::map),
    method("set", collection_add, 2).with(object_kind::map),
    method("has", collection_has, 1).with(object_kind::map),
    method("delete", collection_delete, 1).with(object_kind::map),
    method("clear", collection_clear).with(object_kind::map),
    method("forEach", collection_for_each, 1).with(object_kind::map),
    getter("size", collection_size).with(object_kind::map),
    link_to("[Symbol.iterator]", builtin(table_id::map_prototype, 0)),
    link_to("constructor", table_id::map),
    text_member("[Symbol.toStringTag]", "Map"),
    unmodelled_on(since_node(26), "getOrInsert"),
    unmodelled_on(since_node(26), "getOrInsertComputed")};
inline constexpr table map_prototype_table{
    .id = table_id::map_prototype, .name = "Map.prototype", .members = map_members};

inline constexpr table set_table = collection_constructor<object_kind::set>::named(table_id::set, "Set");
inline constexpr member set_members[] = {
    method("values", collection_iterate<iterated::values>).with(object_kind::set),
    method("entries", collection_iterate<iterated::entries>).with(object_kind::set),
    method("add", collection_add, 1).with(object_kind::set),
    method("has", collection_has, 1).with(object_kind::set),
    method("delete", collection_delete, 1).with(object_kind::set),
    method("clear", collection_clear).with(object_kind::set),
    method("forEach", collection_for_each, 1).with(object_kind::set),
    getter("size", collection_size).with(object_kind::set),
    link_to("keys", builtin(table_id::set_prototype, 0)),
    link_to("[Symbol.iterator]", builtin(table_id::set_prototype, 0)),
    link_to("constructor", table_id::set),
    text_member("[Symbol.toStringTag]", "Set"),
    unmodelled_on(since_node(22), "union"),
    unmodelled_on(since_node(22), "intersection"),
    unmodelled_on(since_node(22), "difference"),
    unmodelled_on(since_node(22), "symmetricDifference"),
    unmodelled_on(since_node(22), "isSubsetOf"),
    unmodelled_on(since_node(22), "isSupersetOf"),
    unmodelled_on(since_node(22), "isDisjointFrom")};
inline constexpr table set_prototype_table{
    .id = table_id::set_prototype, .name = "Set.prototype", .members = set_members};

inline constexpr table weak_map_table =
    collection_constructor<object_kind::weak_map>::named(table_id::weak_map, "WeakMap");
inline constexpr member weak_map_members[] = {method("get", collection_get, 1).with(object_kind::weak_map),
                                              method("set", collection_add, 2).with(object_kind::weak_map),
                                              method("has", collection_has, 1).with(object_kind::weak_map),
                                              method("delete", collection_delete, 1).with(object_kind::weak_map),
                                              link_to("constructor", table_id::weak_map),
                                              text_member("[Symbol.toStringTag]", "WeakMap"),
                                              unmodelled_on(since_node(26), "getOrInsert"),
                                              unmodelled_on(since_node(26), "getOrInsertComputed")};
inline constexpr table weak_map_prototype_table{
    .id = table_id::weak_map_prototype, .name = "WeakMap.prototype", .members = weak_map_members};

inline constexpr table weak_set_table =
    collection_constructor<object_kind::weak_set>::named(table_id::weak_set, "WeakSet");
inline constexpr member weak_set_members[] = {method("add", collection_add, 1).with(object_kind::weak_set),
                                              method("has", collection_has, 1).with(object_kind::weak_set),
                                              method("delete", collection_delete, 1).with(object_kind::weak_set),
                                              link_to("constructor", table_id::weak_set),
                                              text_member("[Symbol.toStringTag]", "WeakSet")};
inline constexpr table weak_set_prototype_table{
    .id = table_id::weak_set_prototype, .name = "WeakSet.prototype", .members = weak_set_members};

inline constexpr member map_iterator_members[] = {
    method("next", collection_iterator_next).with(object_kind::map_iterator),
    text_member("[Symbol.toStringTag]", "Map Iterator")};
inline constexpr table map_iterator_table{.id = table_id::map_iterator_prototype,
                                          .name = "Map Iterator",
                                          .members = map_iterator_members,
                                          .prototype = table_id::iterator_prototype};

inline constexpr member set_iterator_members[] = {
    method("next", collection_iterator_next).with(object_kind::set_iterator),
    text_member("[Symbol.toStringTag]", "Set Iterator")};
inline constexpr table set_iterator_table{.id = table_id::set_iterator_prototype,
                                          .name = "Set Iterator",
                                          .members = set_iterator_members,
                                          .prototype = table_id::iterator_prototype};

} // namespace ctloop::detail::js
