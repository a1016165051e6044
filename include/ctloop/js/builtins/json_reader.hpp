// JSON text to values.
#pragma once
#include <ctloop/js/builtins/array_queries.hpp>

namespace ctloop::detail::js {

class json_reader {
public:
  constexpr json_reader(machine& running, value string)
      : vm(running), source(string), size(running.view(string).size) {}

  constexpr value read_all() {
    if (!afford(vm, 2LL * size)) return undefined;
    const value result = read_value(0);
    skip_space();
    return at == size ? result : fail();
  }

private:
  machine& vm;
  value source;
  int size;
  int at = 0;

  /// `none` at the end, and after a failure.
  constexpr int ahead() { return at < size && !vm.failed() ? vm.view(source)[at] : none; }
  constexpr bool take(char wanted) { return ahead() == wanted && (++at, true); }
  constexpr bool take_token(char wanted) { return skip_space(), take(wanted); }
  constexpr value fail() { return vm.throw_error(table_id::syntax_error, nowhere, "invalid JSON at position ", at); }

  constexpr void skip_space() {
    for (int unit = ahead(); unit == ' ' || unit == '\t' || unit == '\n' || unit == '\r'; unit = ahead()) ++at;
  }

  constexpr value read_value(int depth) {
    if (!fits_nesting(vm, depth) || !afford(vm, 2 * turns_to_allocate)) return undefined;
    skip_space();
    switch (ahead()) {
    case '{': return read_object(depth + 1);
    case '[': return read_array(depth + 1);
    case '"': return read_string();
    case 't': return read_word("true", true_value);
    case 'f': return read_word("false", false_value);
    case 'n': return read_word("null", null);
    default: return read_number();
    }
  }

  constexpr value read_word(const char* spelling, value meaning) {
    while (*spelling != 0)
      if (!take(*spelling++)) return fail();
    return meaning;
  }

  constexpr value read_array(int depth) {
    const value array = vm.new_array();
    if (take('[') && take_token(']')) return array;
    do vm.push_slot(array, read_value(depth));
    while (take_token(','));
    return take(']') ? array : fail();
  }

  constexpr value read_object(int depth) {
    const value made = vm.new_object();
    if (take('{') && take_token('}')) return made;
    do {
      skip_space();
      const value key = vm.to_key(read_string());
      if (!take_token(':')) return fail();
      vm.store(made, key, read_value(depth));
    } while (take_token(','));
    return take('}') ? made : fail();
  }

  constexpr void read_digits() {
    if (digit_value(ahead()) >= 10) fail();
    while (digit_value(ahead()) < 10) ++at;
  }

  constexpr value read_number() {
    const int start = at;
    take('-');
    if (!take('0')) read_digits();
    if (take('.')) read_digits();
    if (take('e') || take('E')) {
      if (!take('+')) take('-');
      read_digits();
    }
    const value parsed = text_to_number(vm.view(source).slice(start, at));
    vm.spend(turns_to_convert(parsed));
    return parsed;
  }

  constexpr char16_t read_escape() {
    for (const char plain : {'"', '\\', '/'})
      if (take(plain)) return static_cast<char16_t>(plain);
    for (const char16_t control : {u'\b', u'\t', u'\n', u'\f', u'\r'})
      if (take(static_cast<char>(escape_letter(control)))) return control;
    if (!take('u')) fail();
    int unit = 0;
    for (int i = 0; i < 4; ++i, ++at) {
      if (digit_value(ahead()) >= 16) return fail(), u'\0';
      unit = 16 * unit + digit_value(ahead());
    }
    return static_cast<char16_t>(unit);
  }

  constexpr value read_string() {
    if (!take('"')) return fail();
    text_builder text;
    for (int unit = ahead(); unit != '"'; unit = ahead()) {
      if (unit < ' ') return fail();
      ++at;
      text.push(unit == '\\' ? read_escape() : static_cast<char16_t>(unit));
    }
    ++at;
    return vm.string(text.view());
  }
};

} // namespace ctloop::detail::js
