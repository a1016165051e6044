// `console`. The output of a scenario is what reaches standard output, line by line.
#pragma once
#include <ctloop/js/builtins/log_text.hpp>
#include <ctloop/js/hosts/host_object.hpp>
#include <ctloop/js/hosts/real_names/shared_members.hpp>

namespace ctloop::detail::js {

/// The state of `table_id::standard_output`, after the slot of `may_load_lazily`.
enum class output_slot : unsigned char { unfinished_line = 1, indentation };

constexpr value output_text(machine& vm, output_slot which) {
  const value text = state_slot(vm, table_id::standard_output, which);
  return text == undefined ? empty_string : text;
}

/// Prints each line that the text ends, and returns the rest.
constexpr utf16_view print_ended_lines(machine& vm, utf16_view text) {
  int start = 0;
  for (int end = 0; end < text.size; ++end) {
    if (text.units[end] != '\n') continue;
    vm.print(text.slice(start, end));
    start = end + 1;
  }
  return text.slice(start, text.size);
}

/// Goes on with the line that an earlier write left unfinished.
constexpr void write_text(machine& vm, value text) {
  const value whole = vm.concatenate(output_text(vm, output_slot::unfinished_line), vm.view(text));
  const bool ends_line = contains_unit(vm.view(text), u'\n');
  if (!afford(vm, vm.view(text).size) || !vm.fits_string(vm.view(whole).size)) return;
  const value rest = ends_line ? checked_string(vm, print_ended_lines(vm, vm.view(whole))) : whole;
  state_slot(vm, table_id::standard_output, output_slot::unfinished_line) = rest;
}

constexpr void print_message(machine& vm, value text) {
  const value changes = vm.overlay_of(builtin(table_id::standard_output));
  if (changes == hole) return vm.print(print_ended_lines(vm, vm.view(text)));
  if (vm.at(changes).property_count > 0) vm.refuse("console.log after a change to process.stdout");
  const value indentation = output_text(vm, output_slot::indentation);
  text_builder lines;
  lines.add(vm.view(indentation));
  for (const char16_t unit : vm.view(text)) {
    lines.push(unit);
    if (unit == '\n' && vm.fits_string(lines.size)) lines.add(vm.view(indentation));
  }
  write_text(vm, checked_string(vm, lines.add("\n").view()));
}

constexpr bool has_object_argument(const native_call& call) {
  for (int i = 0; i < call.count; ++i)
    if (is_object(call[i])) return true;
  return false;
}

constexpr bool is_in_group(machine& vm) {
  return vm.overlay_of(builtin(table_id::standard_output)) != hole &&
         output_text(vm, output_slot::indentation) != empty_string;
}

constexpr value console_log(native_call& call) {
  machine& vm = call.vm;
  for (int i = 0; i < call.count; ++i)
    if (is_on_heap(call[i]) && vm.inherits(call[i], builtin(table_id::unknown_text)))
      return vm.refuse("printing a path, or other text that differs between machines");
  const value text = vm.is_node() ? node_log_text(vm, call.arguments()) : browser_log_text(call);
  if (text == native_call::pending || vm.failed()) return text;
  if (vm.is_node() && has_object_argument(call)) may_load_lazily(vm, table_id::console, 3);
  if (vm.is_node() && has_object_argument(call) && is_in_group(vm))
    return vm.refuse("showing an object within console.group"); // Later versions break its lines sooner.
  print_message(vm, text);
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

/// `group`; or `groupEnd`, if the variant says so.
constexpr value console_group(native_call& call) {
  machine& vm = call.vm;
  if (!call.variant<bool>() && call.count > 0) console_log(call);
  const value old = output_text(vm, output_slot::indentation);
  text_builder spaces;
  append_repeated(spaces, u' ', vm.view(old).size + (call.variant<bool>() ? -2 : 2));
  const value indentation = checked_string(vm, spaces.view());
  state_slot(vm, table_id::standard_output, output_slot::indentation) = indentation;
  return undefined;
}

/// `count`; or `countReset`, if the variant says so.
constexpr value console_count(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const value label = call[0] == undefined ? names::default_ : vm.to_string(call[0]);
  const value counts = made_once(vm, table_id::console, 1, [&] { return vm.new_record(); });
  const int found = vm.find_stored(counts, label);
  if (call.variant<bool>()) {
    if (found == none) return vm.refuse("console.countReset of a label that has no count");
    vm.remove_stored(found);
    return undefined;
  }
  const int count = found == none ? 1 : as_int(vm.properties[found].content) + 1;
  vm.store(counts, label, integer(count));
  print_message(vm, vm.join(label, ": ", count));
  return undefined;
}

inline constexpr member console_members[] = {method("log", console_log),
                                             method("info", console_log),
                                             method("debug", console_log),
                                             method("error", console_error),
                                             method("warn", console_error),
                                             method("trace", console_error),
                                             method("assert", console_error),
                                             method("group", console_group).with(false).only(on_node),
                                             method("groupEnd", console_group).with(true).only(on_node),
                                             method("count", console_count).with(false).only(on_node),
                                             method("countReset", console_count).with(true).only(on_node)};
inline constexpr table console_table{
    .id = table_id::console, .name = "console", .members = console_members, .is_real = is_among<real::console>};

} // namespace ctloop::detail::js
