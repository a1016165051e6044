// ECMAScript's globals, other than those of the language's own machinery, and all the tables behind them.
#pragma once
#include <ctloop/js/builtins/array.hpp>
#include <ctloop/js/builtins/collections.hpp>
#include <ctloop/js/builtins/json.hpp>
#include <ctloop/js/builtins/math.hpp>
#include <ctloop/js/builtins/number.hpp>
#include <ctloop/js/builtins/string.hpp>
#include <ctloop/js/builtins/symbol.hpp>

namespace ctloop::detail::js {

inline constexpr member builtin_global_members[] = {
    link_to("Object", table_id::object),
    link_to("Array", table_id::array),
    link_to("String", table_id::string),
    link_to("Number", table_id::number),
    link_to("Boolean", table_id::boolean),
    link_to("Symbol", table_id::symbol),
    link_to("Math", table_id::math),
    link_to("JSON", table_id::json),
    link_to("Map", table_id::map),
    link_to("Set", table_id::set),
    link_to("WeakMap", table_id::weak_map),
    link_to("WeakSet", table_id::weak_set),
    link_to("Reflect", table_id::reflect),
    link_to("parseInt", parse_int_function),
    link_to("parseFloat", parse_float_function),
    method("isNaN", number_test_converted, 1).with(number_test::is_nan),
    method("isFinite", number_test_converted, 1).with(number_test::is_finite),
    unmodelled_on(since_node(14), "WeakRef"),
    unmodelled_on(since_node(14), "FinalizationRegistry"),
    unmodelled_on(since_node(22), "Iterator"),
    unmodelled_on(since_node(24), "SuppressedError"),
    unmodelled_on(since_node(24), "DisposableStack"),
    unmodelled_on(since_node(24), "AsyncDisposableStack"),
    unmodelled_on(since_node(24), "Float16Array"),
    unmodelled_on(on_browsers, "Temporal"),
    unmodelled_on(on_firefox, "InternalError")};
inline constexpr table builtin_globals_table{
    .id = table_id::builtin_globals,
    .name = "globalThis",
    .members = builtin_global_members,
    .unmodelled = "RegExp BigInt Proxy Intl WebAssembly eval escape unescape decodeURI decodeURIComponent encodeURI "
                  "encodeURIComponent ArrayBuffer SharedArrayBuffer Atomics DataView Int8Array Int16Array Int32Array "
                  "Uint8Array Uint8ClampedArray Uint16Array Uint32Array Float32Array Float64Array BigInt64Array "
                  "BigUint64Array",
    .continued_in = table_id::host_globals};

inline constexpr const table* builtin_tables[] = {&builtin_globals_table,
                                                  &object_table,
                                                  &object_prototype_table,
                                                  &reflect_table,
                                                  &array_table,
                                                  &array_prototype_table,
                                                  &array_iterator_table,
                                                  &string_table,
                                                  &string_prototype_table,
                                                  &string_iterator_table,
                                                  &number_table,
                                                  &number_prototype_table,
                                                  &boolean_table,
                                                  &boolean_prototype_table,
                                                  &symbol_table,
                                                  &symbol_prototype_table,
                                                  &math_table,
                                                  &json_table,
                                                  &json_steps_table,
                                                  &map_table,
                                                  &map_prototype_table,
                                                  &map_iterator_table,
                                                  &set_table,
                                                  &set_prototype_table,
                                                  &set_iterator_table,
                                                  &weak_map_table,
                                                  &weak_map_prototype_table,
                                                  &weak_set_table,
                                                  &weak_set_prototype_table};

} // namespace ctloop::detail::js
