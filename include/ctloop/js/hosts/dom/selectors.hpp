// Finding elements: by id, and by selectors made of tags, #ids and .classes, with spaces for descendants.
#pragma once
#include <ctloop/js/hosts/dom/markup.hpp>

namespace ctloop::detail::js {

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

constexpr buffer<value> classes_of(machine& vm, value element) {
  const value text = attribute_of(vm, element, vm.string("class"));
  return words_of(vm, text == null ? empty_string : known_text(vm, text));
}

constexpr bool has_class(machine& vm, value element, value name) {
  for (const value own : classes_of(vm, element))
    if (own == name) return true;
  return false;
}

class selector {
public:
  constexpr selector(machine& running, value text) : vm(running) {
    for (const value compound : words_of(vm, text)) read_compound(compound);
    if (tests.empty()) vm.refuse("an empty selector");
  }

  constexpr bool matches(value element) {
    int end = tests.size;
    if (!passes_compound(element, end)) return false;
    for (value ancestor = parent_of(vm, element); end > 0 && ancestor != null; ancestor = parent_of(vm, ancestor))
      passes_compound(ancestor, end);
    return end == 0;
  }

private:
  struct test {
    char16_t sign; ///< '#', '.', or 0 for a tag.
    value name;
    bool starts_compound;
  };

  machine& vm;
  buffer<test> tests;

  constexpr void read_compound(value compound) {
    text_builder text;
    text.add(vm.view(compound));
    for (int at = 0; at < text.size && !vm.failed();) {
      const bool is_first = at == 0;
      const char16_t sign = text[at] == '#' || text[at] == '.' ? text[at++] : 0;
      const int start = at;
      while (at < text.size && is_name_unit(text[at])) ++at;
      const value name = vm.string(text.view().slice(start, at));
      if (at == start || digit_value(text[start]) < 10 || text[start] == '-' ||
          (sign == 0 && !is_modelled_tag(vm, name) && !is_one_of(vm, name, "html head body")))
        vm.refuse("the selector ", compound);
      tests.push({sign, name, is_first});
    }
  }

  /// Tries the compound that ends at `end`, and moves `end` before it if the node passes.
  constexpr bool passes_compound(value node, int& end) {
    vm.spend(1);
    if (!is_element(vm, node)) return false;
    for (int i = end - 1;; --i) {
      const auto [sign, name, starts_compound] = tests[i];
      if (sign == '.' ? !has_class(vm, node, name)
                      : name != (sign == '#' ? attribute_of(vm, node, vm.string("id")) : vm.slot(node, node_slot::tag)))
        return false;
      if (starts_compound) return end = i, true;
    }
  }
};

/// querySelector; or querySelectorAll, if the variant says so.
constexpr value query_selector(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  selector wanted{vm, vm.to_string(call[0])};
  buffer<value> found;
  for (const value node : descendants_of(vm, call.self()))
    if (!vm.failed() && wanted.matches(node)) found.push(node);
  return call.variant<bool>() ? new_node_list(vm, found) : found.empty() ? null : found[0];
}

constexpr value get_element_by_id(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  const value id = vm.to_string(call[0]);
  for (const value node : descendants_of(vm, call.self()))
    if (id != empty_string && is_element(vm, node) && attribute_of(vm, node, vm.string("id")) == id) return node;
  return null;
}

} // namespace ctloop::detail::js
