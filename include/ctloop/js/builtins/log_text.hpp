// The text of a `console.log` call: Node's `util.format`, and the browsers' join.
#pragma once
#include <ctloop/js/builtins/inspect.hpp>
#include <ctloop/js/builtins/json.hpp>

namespace ctloop::detail::js {

constexpr value node_inspect(machine& vm, value v) {
  text_builder text;
  inspector(vm).show(text, v);
  return checked_string(vm, text.view());
}

/// `%s`
constexpr void format_as_string(machine& vm, text_builder& out, value v) {
  const bool is_modern = vm.runs_on(inspect_rule::modern_layout);
  if (is_symbol(v) || (is_modern && is_number(v))) return inspect_primitive(vm, out, v, 0);
  if (!is_modern || !is_object(v)) return append_plain_text(vm, out, v);
  const value to_string = vm.get(v, names::to_string);
  if ((to_string != object_to_string_method && to_string != array_to_string_method) ||
      vm.own_property(v, names::to_string).content != hole || vm.get(v, symbols::to_primitive) != undefined)
    vm.refuse("%s of an object with a toString of its own");
  inspector(vm, 0).show(out, v);
}

/// `%d`, `%i` and `%f`
constexpr void format_as_number(machine& vm, text_builder& out, value v, char16_t letter) {
  value x = nan_value;
  if (is_object(v) && letter == 'd' && vm.get(v, names::value_of) != object_value_of_method)
    vm.refuse("%d of an object with a valueOf of its own");
  if (!is_symbol(v) || !vm.runs_on(on_node_from(11))) {
    const value given = letter == 'd' && !is_object(v) ? v : plain_text(vm, v);
    if (is_string(given) && !afford(vm, 4LL * vm.view(given).size)) return;
    x = letter == 'd'   ? vm.to_number(given)
        : letter == 'i' ? parse_int(vm.view(given), 0)
                        : read_decimal(trim_start(vm.view(given))).content;
  }
  inspect_primitive(vm, out, vm.runs_on(inspect_rule::modern_layout) ? x : collapse_zero(x), 0);
}

/// Returns false if `letter` is no specifier.
constexpr bool format_specifier(machine& vm, text_builder& out, char16_t letter, value v) {
  if ((letter == 'o' || letter == 'j') && is_object(v)) vm.refuse(letter == 'o' ? "%o" : "%j", " of an object");
  switch (letter) {
  case 's': return format_as_string(vm, out, v), true;
  case 'd':
  case 'i':
  case 'f': return format_as_number(vm, out, v, letter), true;
  case 'j': return vm.append_text(out, json_of_primitive(vm, v)), true;
  case 'o':
  case 'O': return inspector(vm).show(out, v), true;
  default: return letter == 'c' && vm.runs_on(inspect_rule::modern_layout);
  }
}

/// Returns how many arguments it used, the format among them.
constexpr int fill_in_format(machine& vm, text_builder& out, value_list arguments) {
  const value format = arguments.items[0];
  const int length = vm.view(format).size;
  if (!afford(vm, length)) return 1;
  if (!contains_unit(vm.view(format), u'%')) return out.add(vm.view(format)), 1;
  int used = 1;
  for (int i = 0; i < length && vm.fits_string(out.size); ++i) {
    const char16_t unit = vm.view(format)[i];
    const char16_t letter = unit == '%' && i + 1 < length ? vm.view(format)[++i] : u'\0';
    if (letter != 0 && used < arguments.size && format_specifier(vm, out, letter, arguments.items[used])) {
      ++used;
      continue;
    }
    out.push(unit);
    if (letter != '%' && vm.view(format)[i] != unit) out.push(letter);
  }
  return used;
}

constexpr value node_log_text(machine& vm, value_list arguments) {
  if (arguments.size == 0) return empty_string;
  const bool has_format = is_string(arguments.items[0]);
  if (has_format && arguments.size == 1) return arguments.items[0];
  const bool is_modern = vm.runs_on(inspect_rule::modern_layout);
  text_builder out;
  for (int i = has_format ? fill_in_format(vm, out, arguments) : 0; i < arguments.size && !vm.failed(); ++i) {
    const value v = arguments.items[i];
    if (i > 0) out.push(u' ');
    // Node 10 and 11 inspect all the arguments, or else only objects and symbols.
    if (is_int(v) || (is_modern ? is_string(v) : has_format && !is_symbol(v) && (!is_object(v) || vm.is_callable(v))))
      append_plain_text(vm, out, v);
    else
      inspector(vm).show(out, v);
  }
  return checked_string(vm, out.view());
}

/// Returns `call.pending` while a `toString` runs; the caller is then entered again at the same stage.
constexpr value browser_log_text(native_call& call) {
  machine& vm = call.vm;
  if (call.count == 1 && is_string(call[0])) return call[0];
  if (call.converts(hint::string)) return call.pending;
  text_builder out;
  for (int i = 0; i < call.count && !vm.failed(); ++i)
    append_plain_text(vm, out.add(i > 0 ? " " : ""), is_symbol(call[i]) ? vm.join(call[i]) : call[i]);
  return checked_string(vm, out.view());
}

} // namespace ctloop::detail::js
