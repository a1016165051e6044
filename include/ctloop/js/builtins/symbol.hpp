// `Symbol`. A well-known symbol that nothing here would honour is refused, so no script can hold one.
#pragma once
#include <ctloop/js/builtins/common.hpp>

namespace ctloop::detail::js {

constexpr value construct_symbol(native_call& call) {
  if (call[0] == undefined && call.stage == 0) return call.vm.new_symbol(undefined);
  return call.stage == 0 ? call.to_primitive(1, call[0], hint::string)
                         : call.vm.new_symbol(call.vm.to_string(call.result));
}

/// Maps keys to symbols.
constexpr value symbol_registry(machine& vm) {
  const value state = vm.state_of(table_id::symbol);
  if (vm.slot_count(state) == 0) vm.push_slot(state, vm.new_record());
  return vm.slot(state, 0);
}

constexpr value symbol_for(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const value key = vm.to_string(call[0]);
  // Node's own modules look for these.
  if (vm.view(key).size > 7 && vm.view(key).slice(0, 7).equals("nodejs.")) return vm.refuse("Symbol.for('", key, "')");
  const value registry = symbol_registry(vm);
  if (vm.find_stored(registry, key) == none) vm.store(registry, key, vm.new_symbol(key));
  return vm.properties[vm.find_stored(registry, key)].content;
}

constexpr value symbol_key_for(native_call& call) {
  machine& vm = call.vm;
  if (!is_symbol(call[0])) return vm.throw_type_error(call[0], " is not a symbol");
  const value key = vm.description_of(call[0]);
  const int found = vm.find_stored(symbol_registry(vm), key);
  return found != none && vm.properties[found].content == call[0] ? key : undefined;
}

constexpr value symbol_value_of(native_call& call) {
  return is_symbol(call.self()) ? call.self() : throw_bad_receiver(call);
}

constexpr value symbol_to_string(native_call& call) { return call.vm.join(symbol_value_of(call)); }

constexpr value symbol_description(native_call& call) {
  return is_symbol(call.self()) ? call.vm.description_of(call.self()) : throw_bad_receiver(call);
}

inline constexpr member symbol_statics[] = {constant("iterator", symbols::iterator),
                                            constant("asyncIterator", symbols::async_iterator),
                                            constant("hasInstance", symbols::has_instance),
                                            constant("toPrimitive", symbols::to_primitive),
                                            constant("toStringTag", symbols::to_string_tag),
                                            constant("species", symbols::species),
                                            method("for", symbol_for, 1),
                                            method("keyFor", symbol_key_for, 1),
                                            constant("prototype", builtin(table_id::symbol_prototype)),
                                            unmodelled_on(since_node(12), "matchAll"),
                                            unmodelled_on(since_node(20), "dispose"),
                                            unmodelled_on(since_node(20), "asyncDispose")};
inline constexpr table symbol_table{.id = table_id::symbol,
                                    .name = "Symbol",
                                    .members = symbol_statics,
                                    .unmodelled = "isConcatSpreadable match replace search split unscopables",
                                    .calls = callable::as_function,
                                    .function = construct_symbol};

inline constexpr member symbol_members[] = {method("toString", symbol_to_string),
                                            method("valueOf", symbol_value_of),
                                            method("[Symbol.toPrimitive]", symbol_value_of, 1),
                                            getter("description", symbol_description).only(since_node(11)),
                                            link_to("constructor", table_id::symbol),
                                            text_member("[Symbol.toStringTag]", "Symbol")};
inline constexpr table symbol_prototype_table{
    .id = table_id::symbol_prototype, .name = "Symbol.prototype", .members = symbol_members};

} // namespace ctloop::detail::js
