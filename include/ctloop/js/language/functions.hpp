// Function.prototype, and the prototypes of the other kinds of function.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>

namespace ctloop::detail::js {

constexpr value function_call(native_call& call) {
  return call.invoke(call.finish, call.self(), call[0], call.arguments(1));
}

constexpr value function_apply(native_call& call) {
  machine& vm = call.vm;
  const value list = call[1];
  if (is_nullish(list)) return call.invoke(call.finish, call.self(), call[0]);
  if (!is_object(list))
    return vm.throw_error(table_id::type_error, on_v8, "CreateListFromArrayLike called on non-object");
  const value length = whole_part(vm.to_number(vm.get(list, names::length)));
  if (length != nan_value && as_double(length) > limits::arguments)
    return vm.refuse_as(refusal_cause::too_large, limits::arguments, " arguments");
  buffer<value> arguments;
  for (int i = 0; is_int(length) && i < as_int(length); ++i, vm.spend(4)) arguments.push(vm.get(list, integer(i)));
  return call.invoke(call.finish, call.self(), call[0], value_list{arguments.items, arguments.size});
}

constexpr value function_bind(native_call& call) {
  machine& vm = call.vm;
  if (!vm.is_callable(call.self()))
    return vm.throw_error(table_id::type_error, on_v8, "Bind must be called on a function");
  const value bound = vm.new_object(object_kind::bound_function, vm.prototype_of(call.self()), call.self(), call[0]);
  for (int i = 1; i < call.count; ++i) vm.push_slot(bound, call[i]);
  const value name = vm.peek(call.self(), names::name).content;
  const value length = vm.peek_own(call.self(), names::length).content;
  const int given = call.count > 1 ? call.count - 1 : 0;
  if (is_int(length))
    vm.define(bound, names::length, integer(as_int(length) > given ? as_int(length) - given : 0), configurable);
  if (is_string(name)) vm.define(bound, names::name, vm.join("bound ", name), configurable);
  return bound;
}

constexpr value function_constructor(native_call& call) { return call.vm.refuse("the Function constructor"); }
constexpr value do_nothing(native_call& /*call*/) { return undefined; }

/// `Function`, or the constructor of another kind of function.
template <table_id Id> struct function_kind {
  static constexpr member statics[] = {constant("prototype", builtin(prototype_table_of(Id)))};

  static constexpr table named(const char* name) {
    return {.id = Id,
            .name = name,
            .members = statics,
            .prototype = Id == table_id::function ? table_id::function_prototype : table_id::function,
            .calls = callable::as_both,
            .function = function_constructor,
            .length = 1};
  }
};

inline constexpr table function_table = function_kind<table_id::function>::named("Function");
inline constexpr member function_members[] = {method("call", function_call, 1), method("apply", function_apply, 2),
                                              method("bind", function_bind, 1),
                                              link_to("constructor", table_id::function)};
inline constexpr table function_prototype_table{.id = table_id::function_prototype,
                                                .name = "Function.prototype",
                                                .members = function_members,
                                                .unmodelled = "toString arguments caller [Symbol.hasInstance]",
                                                .calls = callable::as_function,
                                                .function = do_nothing};

inline constexpr table async_function_table = function_kind<table_id::async_function>::named("AsyncFunction");
inline constexpr member async_function_members[] = {text_member("[Symbol.toStringTag]", "AsyncFunction"),
                                                    constant("constructor", builtin(table_id::async_function))};
inline constexpr table async_function_prototype_table{.id = table_id::async_function_prototype,
                                                      .name = "AsyncFunction.prototype",
                                                      .members = async_function_members,
                                                      .prototype = table_id::function_prototype};

inline constexpr table generator_function_table =
    function_kind<table_id::generator_function>::named("GeneratorFunction");
inline constexpr member generator_function_members[] = {text_member("[Symbol.toStringTag]", "GeneratorFunction"),
                                                        constant("constructor", builtin(table_id::generator_function)),
                                                        constant("prototype", builtin(table_id::generator_prototype))};
inline constexpr table generator_function_prototype_table{.id = table_id::generator_function_prototype,
                                                          .name = "GeneratorFunction.prototype",
                                                          .members = generator_function_members,
                                                          .prototype = table_id::function_prototype};

inline constexpr table async_generator_function_table =
    function_kind<table_id::async_generator_function>::named("AsyncGeneratorFunction");
inline constexpr member async_generator_function_members[] = {
    text_member("[Symbol.toStringTag]", "AsyncGeneratorFunction"),
    constant("constructor", builtin(table_id::async_generator_function)),
    constant("prototype", builtin(table_id::async_generator_prototype))};
inline constexpr table async_generator_function_prototype_table{.id = table_id::async_generator_function_prototype,
                                                                .name = "AsyncGeneratorFunction.prototype",
                                                                .members = async_generator_function_members,
                                                                .prototype = table_id::function_prototype};

} // namespace ctloop::detail::js
