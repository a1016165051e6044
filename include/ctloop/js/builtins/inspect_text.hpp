// How Node's `util.inspect` shows primitives and property names.
#pragma once
#include <ctloop/js/builtins/common.hpp>

namespace ctloop::detail::js {

/// What changed in `util.inspect` and `util.format`, and where it holds.
namespace inspect_rule {
inline constexpr engine_set picks_quotes = on_node_from(11);
inline constexpr engine_set marks_unknown_with_angles = on_node_from(11);
/// Lines of 80 with a closing line, columns, `[class A]`, and today's format specifiers.
inline constexpr engine_set modern_layout = on_node_from(12);
inline constexpr engine_set shows_collection_size = on_node_from(14);
inline constexpr engine_set numbers_cycles = on_node_from(14);
inline constexpr engine_set says_anonymous = on_node_from(14);
inline constexpr engine_set checks_constructor = on_node_from(14);
inline constexpr engine_set short_escapes = on_node_from(14);
inline constexpr engine_set brackets_proto_key = on_node_from(14);
inline constexpr engine_set escapes_lone_surrogates = on_node_from(16);
inline constexpr engine_set keeps_line_breaks_apart = on_node_from(16);
inline constexpr engine_set hides_tag_within_name = on_node_from(22) & ~on_node_from(26);
inline constexpr engine_set bare_symbol_keys = on_node_from(24);
} // namespace inspect_rule

inline constexpr int inspect_line_width = 80;
inline constexpr int old_inspect_line_width = 60;

constexpr bool contains_unit(utf16_view text, char16_t wanted) {
  for (int i = 0; i < text.size; ++i)
    if (text.units[i] == wanted) return true;
  return false;
}

constexpr void append_escaped(machine& vm, text_builder& out, utf16_view text, char16_t quote) {
  const bool is_short = vm.runs_on(inspect_rule::short_escapes);
  for (int i = 0; i < text.size; ++i) {
    const char16_t unit = text.units[i];
    if (unit == quote || unit == '\\')
      out.add("\\").push(unit);
    else if (unit >= ' ' && unit < 0x7F)
      out.push(unit);
    else if (escape_letter(unit) != 0)
      out.add("\\").push(escape_letter(unit));
    else if (unit < 0xA0 && is_short)
      append_hex(out.add("\\x"), unit, 2, u"0123456789ABCDEF");
    else if (unit < ' ' || (is_lone_surrogate(text, i) && vm.runs_on(inspect_rule::escapes_lone_surrogates)))
      append_hex(out.add("\\u"), unit, 4);
    else
      out.add(text.slice(i, i + 1));
  }
}

constexpr char16_t quote_for(machine& vm, utf16_view text) {
  if (!contains_unit(text, u'\'') || !vm.runs_on(inspect_rule::picks_quotes)) return u'\'';
  if (!contains_unit(text, u'"')) return u'"';
  for (int i = 0; i < text.size; ++i)
    if (text[i] == '`' || (text[i] == '$' && i + 1 < text.size && text[i + 1] == '{')) return u'\'';
  return u'`';
}

constexpr void append_quoted(machine& vm, text_builder& out, utf16_view text) {
  const char16_t quote = quote_for(vm, text);
  out.push(quote);
  append_escaped(vm, out, text, quote);
  out.push(quote);
}

/// A long string is shown line by line, joined by `+`.
constexpr void inspect_string(machine& vm, text_builder& out, value string, int indentation) {
  constexpr int longest_whole = 10'000;
  const int length = vm.view(string).size;
  if (length > longest_whole) vm.refuse("showing a string of over 10000 characters within a value");
  if (!afford(vm, 3LL * length)) return;
  const utf16_view text = vm.view(string);
  int start = 0;
  if (length > 16 && length > inspect_line_width - indentation - 4 && vm.runs_on(inspect_rule::modern_layout))
    for (int end = 1; end < length; ++end) {
      if (text[end - 1] != '\n') continue;
      append_quoted(vm, out, text.slice(start, end));
      append_repeated(out.add(" +\n"), u' ', indentation + 2);
      start = end;
    }
  append_quoted(vm, out, text.slice(start, length));
}

constexpr void inspect_primitive(machine& vm, text_builder& out, value v, int indentation) {
  if (is_string(v))
    inspect_string(vm, out, v, indentation);
  else if (v == negative_zero)
    out.add("-0");
  else
    vm.append_text(out, is_symbol(v) ? vm.join(v) : v);
}

constexpr void inspect_key(machine& vm, text_builder& out, value key) {
  const value name = is_symbol(key) ? vm.join(key) : vm.to_string(key);
  if (!afford(vm, 3LL * vm.view(name).size)) return;
  const utf16_view text = vm.view(name);
  if (is_symbol(key)) {
    const bool is_bare = vm.runs_on(inspect_rule::bare_symbol_keys);
    append_escaped(vm, out.add(is_bare ? "" : "["), text, u'\'');
    return void(out.add(is_bare ? "" : "]"));
  }
  bool is_identifier = text.size > 0 && digit_value(text[0]) >= 10;
  for (const char16_t unit : text) is_identifier = is_identifier && (unit == '_' || digit_value(unit) < 36);
  if (text.equals("__proto__") && vm.runs_on(inspect_rule::brackets_proto_key))
    out.add("['__proto__']");
  else if (is_identifier)
    out.add(text);
  else
    append_quoted(vm, out, text);
}

} // namespace ctloop::detail::js
