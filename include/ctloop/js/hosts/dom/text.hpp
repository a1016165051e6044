// The names and texts of a page.
#pragma once
#include <ctloop/js/hosts/host_object.hpp>

namespace ctloop::detail::js {

/// HTML's names ignore the case of ASCII letters.
constexpr value in_case(machine& vm, utf16_view text, bool upper) {
  text_builder changed;
  for (const char16_t unit : text)
    changed.push(static_cast<char16_t>((unit | 32) < 'a' || (unit | 32) > 'z' ? unit : upper ? unit & ~32 : unit | 32));
  return vm.string(changed.view());
}

constexpr bool is_name_unit(char16_t unit) { return digit_value(unit) < 36 || unit == '-' || unit == '_'; }

/// Text that a script stores in the page. It may be of `kind::unmodelled`, and is then refused only when it is read.
constexpr value stored_text(machine& vm, value given) {
  return is_clock(given) && vm.clocks[given].known == hole
             ? vm.unmodelled("the text of a number that differs between runs")
             : vm.to_string(given);
}
constexpr value known_text(machine& vm, value stored) {
  if (kind_of(stored) != kind::unmodelled) return stored;
  vm.refuse(make_value(kind::string, index_of(stored)));
  return empty_string;
}

constexpr bool is_html_space(char16_t unit) { return unit == ' ' || unit == '\n' || unit == '\t' || unit == '\f'; }

constexpr buffer<value> words_of(machine& vm, value text) {
  buffer<value> words;
  text_builder units;
  units.add(vm.view(text));
  for (int start = 0, end = 0; start < units.size; start = ++end) {
    while (end < units.size && !is_html_space(units[end]) && units[end] != '\r') ++end;
    if (end > start) words.push(vm.string(units.view().slice(start, end)));
  }
  vm.spend(units.size);
  return words;
}

} // namespace ctloop::detail::js
