// The global object, and all the tables of the language itself.
#pragma once
#include <ctloop/js/language/coroutines.hpp>
#include <ctloop/js/language/errors.hpp>
#include <ctloop/js/language/functions.hpp>
#include <ctloop/js/language/operations.hpp>
#include <ctloop/js/language/promise.hpp>

namespace ctloop::detail::js {

inline constexpr member global_members[] = {link_to("Promise", table_id::promise),
                                            link_to("Error", table_id::error),
                                            link_to("TypeError", table_id::type_error),
                                            link_to("RangeError", table_id::range_error),
                                            link_to("ReferenceError", table_id::reference_error),
                                            link_to("SyntaxError", table_id::syntax_error),
                                            link_to("EvalError", table_id::eval_error),
                                            link_to("URIError", table_id::uri_error),
                                            link_to("AggregateError", table_id::aggregate_error).only(since_node(15)),
                                            link_to("Function", table_id::function),
                                            link_to("globalThis", table_id::global).only(since_node(12)),
                                            constant("undefined", undefined),
                                            constant("NaN", nan_value),
                                            constant("Infinity", number(infinity))};
inline constexpr table global_table{
    .id = table_id::global, .name = "globalThis", .members = global_members, .continued_in = table_id::builtin_globals};

inline constexpr const table* language_tables[] = {&global_table,
                                                   &operations_table,
                                                   &function_table,
                                                   &function_prototype_table,
                                                   &async_function_table,
                                                   &async_function_prototype_table,
                                                   &generator_function_table,
                                                   &generator_function_prototype_table,
                                                   &async_generator_function_table,
                                                   &async_generator_function_prototype_table,
                                                   &iterator_prototype_table,
                                                   &generator_prototype_table,
                                                   &async_iterator_prototype_table,
                                                   &async_generator_prototype_table,
                                                   &async_from_sync_iterator_prototype_table,
                                                   &coroutine_steps_table,
                                                   &promise_table,
                                                   &promise_prototype_table,
                                                   &promise_steps_table,
                                                   &error_table,
                                                   &error_prototype_table,
                                                   &error_kind<table_id::type_error>::constructor,
                                                   &error_kind<table_id::type_error>::prototype,
                                                   &error_kind<table_id::range_error>::constructor,
                                                   &error_kind<table_id::range_error>::prototype,
                                                   &error_kind<table_id::reference_error>::constructor,
                                                   &error_kind<table_id::reference_error>::prototype,
                                                   &error_kind<table_id::syntax_error>::constructor,
                                                   &error_kind<table_id::syntax_error>::prototype,
                                                   &error_kind<table_id::eval_error>::constructor,
                                                   &error_kind<table_id::eval_error>::prototype,
                                                   &error_kind<table_id::uri_error>::constructor,
                                                   &error_kind<table_id::uri_error>::prototype,
                                                   &error_kind<table_id::aggregate_error>::constructor,
                                                   &error_kind<table_id::aggregate_error>::prototype};

} // namespace ctloop::detail::js
