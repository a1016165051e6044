// Error and its kinds.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>

namespace ctloop::detail::js {

constexpr value construct_error(native_call& call) {
  machine& vm = call.vm;
  const table_id type = vm.table_of(call.callee()).id;
  const int first = type == table_id::aggregate_error ? 1 : 0;
  if (call.stage == 0 && call.converts(hint::string, first, first)) return call.pending;
  if (call.stage == 0 && first == 1) return call.to_list(1, call[0]);

  const value error = vm.new_error(type, call[first] == undefined ? undefined : vm.to_string(call[first]));
  const value prototype = call.instance_prototype(prototype_table_of(type));
  vm.at(error).prototype = prototype;
  if (const value options = call[first + 1];
      is_object(options) && vm.runs_on(since_node(16)) && vm.find(options, vm.string("cause")).content != hole)
    vm.define(error, "cause", vm.get(options, "cause"), hidden);
  if (first == 1) vm.define(error, "errors", call.result, hidden);
  return error;
}

constexpr value error_to_string(native_call& call) {
  enum : int { start, has_name, has_name_text, has_message, has_message_text };
  machine& vm = call.vm;
  switch (call.stage) {
  case start:
    return is_object(call.self()) ? call.get(has_name, call.self(), names::name)
                                  : vm.throw_type_error("this is not an error");
  case has_name:
  case has_message: return call.to_primitive(call.stage + 1, call.result, hint::string);
  case has_name_text:
    call.local(0) = call.result == undefined ? vm.string("Error") : vm.to_string(call.result);
    return call.get(has_message, call.self(), names::message);
  default: break;
  }
  const value name = call.local(0);
  const value message = call.result == undefined ? empty_string : vm.to_string(call.result);
  return name == empty_string ? message : message == empty_string ? name : vm.join(name, ": ", message);
}

constexpr value capture_stack_trace(native_call& call) {
  if (!is_object(call[0])) return call.vm.throw_type_error("a stack trace needs an object");
  call.vm.define(call[0], "stack", call.vm.unmodelled("Error.prototype.stack"), hidden);
  return undefined;
}

inline constexpr member error_statics[] = {constant("prototype", builtin(table_id::error_prototype)),
                                           method("captureStackTrace", capture_stack_trace, 2)};
inline constexpr table error_table{.id = table_id::error,
                                   .name = "Error",
                                   .members = error_statics,
                                   .unmodelled = "stackTraceLimit prepareStackTrace isError",
                                   .calls = callable::as_both,
                                   .function = construct_error,
                                   .length = 1};

inline constexpr member error_members[] = {text_member("name", "Error"), text_member("message", ""),
                                           method("toString", error_to_string),
                                           link_to("constructor", table_id::error)};
inline constexpr table error_prototype_table{.id = table_id::error_prototype,
                                             .name = "Error.prototype",
                                             .members = error_members,
                                             .unmodelled = "stack fileName lineNumber columnNumber"};

/// In the order of their tables.
inline constexpr const char* error_names[] = {"TypeError", "RangeError", "ReferenceError", "SyntaxError",
                                              "EvalError", "URIError",   "AggregateError"};

/// The two tables of an error that extends Error.
template <table_id Id> struct error_kind {
  static constexpr const char* name = error_names[(static_cast<int>(Id) - static_cast<int>(table_id::type_error)) / 2];
  static constexpr member statics[] = {constant("prototype", builtin(prototype_table_of(Id)))};
  static constexpr member members[] = {text_member("name", name), text_member("message", ""),
                                       link_to("constructor", Id)};
  static constexpr table constructor{.id = Id,
                                     .name = name,
                                     .members = statics,
                                     .prototype = table_id::error,
                                     .calls = callable::as_both,
                                     .function = construct_error,
                                     .length = Id == table_id::aggregate_error ? 2 : 1};
  static constexpr table prototype{
      .id = prototype_table_of(Id), .name = name, .members = members, .prototype = table_id::error_prototype};
};

} // namespace ctloop::detail::js
