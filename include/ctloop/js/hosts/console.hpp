// `console`. The output of a scenario is what reaches standard output, line by line.
#pragma once
#include <ctloop/js/builtins/log_text.hpp>
#include <ctloop/js/hosts/host_object.hpp>
#include <ctloop/js/hosts/real_names/shared_members.hpp>

namespace ctloop::detail::js {

constexpr void print_lines(machine& vm, utf16_view text) {
  int start = 0;
  for (int end = 0; end < text.size; ++end) {
    if (text.units[end] != '\n') continue;
    vm.print(text.slice(start, end));
    start = end + 1;
  }
  vm.print(text.slice(start, text.size));
}

constexpr bool has_object_argument(const native_call& call) {
  for (int i = 0; i < call.count; ++i)
    if (is_object(call[i])) return true;
  return false;
}

constexpr value console_log(native_call& call) {
  machine& vm = call.vm;
  const value text = vm.is_node() ? node_log_text(vm, call.arguments()) : browser_log_text(call);
  if (text == native_call::pending || vm.failed()) return text;
  if (vm.is_node() && has_object_argument(call)) may_load_lazily(vm, table_id::console, 3);
  print_lines(vm, vm.view(text));
  return undefined;
}

/// Standard error is no part of the output, so only the time that this takes matters.
constexpr value console_error(native_call& call) {
  machine& vm = call.vm;
  if (is_string(call[0]) && contains_unit(vm.view(call[0]), u'%') && has_object_argument(call))
    return vm.refuse("a format for objects on standard error"); // It may call their methods.
  if (vm.is_node()) may_load_lazily(vm, table_id::standard_output, vm.loop.model->allowed_slack.first_log);
  vm.loop.count_operation();
  return undefined;
}

inline constexpr member console_members[] = {method("log", console_log),     method("info", console_log),
                                             method("debug", console_log),   method("error", console_error),
                                             method("warn", console_error),  method("trace", console_error),
                                             method("assert", console_error)};
inline constexpr table console_table{
    .id = table_id::console, .name = "console", .members = console_members, .is_real = is_among<real::console>};

} // namespace ctloop::detail::js
