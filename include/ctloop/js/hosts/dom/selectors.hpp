// Finding elements: by id, and by selectors made of tags, #ids, .classes and [attributes], with ` `, `>` and `,`.
#pragma once
#include <ctloop/js/builtins/common.hpp>
#include <ctloop/js/hosts/dom/text.hpp>
#include <ctloop/js/hosts/dom/tree.hpp>

namespace ctloop::detail::js {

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
  constexpr selector(machine& running, value given) : vm(running) {
    text.add(vm.view(given));
    skip_spaces();
    for (char16_t joint = ','; !vm.failed();) {
      if (!read_test(joint) || tests.size > most_tests) vm.refuse("the selector ", given);
      joint = skip_spaces() ? u' ' : u'\0';
      if (at == text.size) break;
      if (text[at] == '>' || text[at] == ',') joint = text[at++], skip_spaces();
    }
  }

  constexpr bool matches(value node) {
    for (int last = 0; last < tests.size && !vm.failed(); ++last)
      if ((last + 1 == tests.size || tests[last + 1].joint == ',') && matches_up_to(node, last)) return true;
    return false;
  }

  /// Those under `root`, in the order of the document.
  constexpr buffer<value> find_all(value root) {
    buffer<value> found;
    for (const value node : descendants_of(vm, root))
      if (matches(node)) found.push(node);
    return found;
  }

private:
  static constexpr int most_tests = 32;

  struct test {
    char16_t joint; ///< To the test before: 0 for the same element, ' ', '>', or ',' for none.
    char16_t sign;  ///< '#', '.', '[', or 0 for a tag.
    value name;
    value content; ///< What an attribute must be, or `hole` for anything.
  };

  machine& vm;
  text_builder text;
  int at = 0;
  buffer<test> tests;

  constexpr bool accept(char16_t unit) { return at < text.size && text[at] == unit && ++at > 0; }
  constexpr bool skip_spaces() {
    const int start = at;
    while (at < text.size && is_html_space(text[at])) ++at;
    return at > start;
  }

  /// `hole` if there is none.
  constexpr value read_name() {
    const int start = at;
    while (at < text.size && is_name_unit(text[at])) ++at;
    const bool is_valid = at > start && digit_value(text[start]) >= 10 && text[start] != '-';
    return is_valid ? vm.string(text.view().slice(start, at)) : hole;
  }

  constexpr value read_attribute_content() {
    const char16_t quote = accept('"') ? '"' : accept('\'') ? '\'' : 0;
    if (quote == 0) return read_name();
    const int start = at;
    while (at < text.size && text[at] != quote && text[at] != '\\' && text[at] >= ' ') ++at;
    return accept(quote) ? vm.string(text.view().slice(start, at - 1)) : hole;
  }

  constexpr bool read_test(char16_t joint) {
    const char16_t sign = accept('#') ? '#' : accept('.') ? '.' : accept('[') ? '[' : 0;
    const value name = read_name();
    if (name == hole) return false;
    const value lower = in_case(vm, vm.view(name), false);
    tests.push({joint, sign, sign == '#' || sign == '.' ? name : lower, hole});
    if (sign == 0) return joint != 0 && (is_modelled_tag(vm, lower) || is_one_of(vm, lower, "html head body"));
    if (sign != '[') return true;
    // The values of some other attributes ignore case.
    const bool keeps_case = (vm.view(lower).size > 5 && vm.view(lower).slice(0, 5).equals("data-")) ||
                            is_one_of(vm, lower, "id class name title role");
    if (accept('=') && (!keeps_case || (tests.back().content = read_attribute_content()) == hole)) return false;
    return accept(']');
  }

  constexpr bool passes(value element, test wanted) {
    if (wanted.sign == '.') return has_class(vm, element, wanted.name);
    if (wanted.sign == '#') return attribute_of(vm, element, vm.string("id")) == wanted.name;
    if (wanted.sign == 0) return vm.slot(element, node_slot::tag) == wanted.name;
    const value content = attribute_of(vm, element, wanted.name);
    return content != null && (known_text(vm, content) == wanted.content || wanted.content == hole);
  }

  constexpr bool matches_up_to(value node, int last) {
    if (!afford(vm, 4) || !is_element(vm, node) || !passes(node, tests[last])) return false;
    const char16_t joint = tests[last].joint;
    if (joint == ',' || joint == 0) return joint == ',' || matches_up_to(node, last - 1);
    for (value ancestor = parent_of(vm, node); ancestor != null; ancestor = parent_of(vm, ancestor))
      if (const bool is_match = matches_up_to(ancestor, last - 1); is_match || joint == '>') return is_match;
    return false;
  }
};

/// querySelector; or querySelectorAll, if the variant says so.
constexpr value query_selector(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  const buffer<value> found = selector{vm, vm.to_string(call[0])}.find_all(call.self());
  return call.variant<bool>() ? new_node_list(vm, found) : found.empty() ? null : found[0];
}

/// `matches`; or `closest`, if the variant says so.
constexpr value match_selector(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  selector wanted{vm, vm.to_string(call[0])};
  if (!call.variant<bool>()) return boolean(wanted.matches(call.self()));
  value node = call.self();
  while (node != null && !wanted.matches(node)) node = parent_of(vm, node);
  return node;
}

/// A live collection is a list, its root and its selector.
constexpr void update_live_collections(machine& vm) {
  const value all = vm.overlay_of(builtin(table_id::collection));
  for (int i = 0; all != hole && i < vm.slot_count(all); i += 3)
    fill_node_list(vm, vm.slot(all, i), selector{vm, vm.slot(all, i + 2)}.find_all(vm.slot(all, i + 1)));
}

/// getElementsByTagName; or getElementsByClassName, if the variant says so.
constexpr value get_live_collection(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  const value name = vm.to_string(call[0]);
  for (const char16_t unit : vm.view(name))
    if (!is_name_unit(unit)) return vm.refuse("finding elements by ", name);
  const value wanted = call.variant<bool>() ? vm.join(".", name) : name;
  const value all = vm.state_of(table_id::collection);
  for (int i = 0; i < vm.slot_count(all); i += 3)
    if (vm.slot(all, i + 1) == call.self() && vm.slot(all, i + 2) == wanted) return vm.slot(all, i);
  const value list = new_node_list(vm, {}, table_id::collection);
  for (const value part : {list, call.self(), wanted}) vm.push_slot(all, part);
  update_live_collections(vm);
  return list;
}

constexpr buffer<value> elements_with_id(machine& vm, value id) {
  buffer<value> found;
  for (const value node : descendants_of(vm, part_of_page(vm, page_part::document)))
    if (id != empty_string && is_element(vm, node) && attribute_of(vm, node, vm.string("id")) == id) found.push(node);
  return found;
}

constexpr value get_element_by_id(native_call& call) {
  if (!is_called_on(call, brand::node)) return undefined;
  const buffer<value> found = elements_with_id(call.vm, call.vm.to_string(call[0]));
  return found.empty() ? null : found[0];
}

/// `host_step::access_named_element`: an element with an id is also a property of the window. It closes over the id.
constexpr value access_named_element(native_call& call) {
  machine& vm = call.vm;
  const value id = call.captured(0);
  if (call.count > 0) return vm.define(global_object, vm.to_key(id), call[0]), undefined;
  const buffer<value> found = elements_with_id(vm, id);
  return found.size == 1 ? found[0] : vm.refuse("the global ", id, ", unless just one element has that id");
}

} // namespace ctloop::detail::js
