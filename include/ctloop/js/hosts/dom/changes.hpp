// The changes that a script can make to a page, each with its mutation records.
#pragma once
#include <ctloop/js/hosts/dom/mutations.hpp>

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

/// `content` is stored text, or null to remove the attribute.
constexpr void set_attribute(machine& vm, value element, value name, value content) {
  const utf16_view spelled = vm.view(name);
  bool is_plain = spelled.size > 0 && digit_value(spelled[0]) >= 10 && digit_value(spelled[0]) < 36;
  for (const char16_t unit : spelled) is_plain = is_plain && is_name_unit(unit);
  if (!is_plain || (spelled.size > 2 && spelled.slice(0, 2).equals("on")) ||
      is_listed(spelled, "disabled href type popover popovertarget command commandfor is autofocus form"))
    return void(vm.refuse("the attribute ", name));
  // An element with an id is also a property of the window.
  if (spelled.equals("id") && content != null && known_text(vm, content) != empty_string &&
      vm.peek(global_object, vm.to_key(content)).content == hole)
    vm.define(global_object, vm.to_key(content), vm.unmodelled("the element ", content, " as a global"), hidden);

  const value attributes = vm.slot(element, node_slot::data);
  const value old = attribute_of(vm, element, name);
  if (content == null && old == null) return;
  if (content == null) {
    vm.remove_stored(vm.find_stored(attributes, name));
  } else {
    vm.store(attributes, name, content);
  }
  report_mutation(vm, {in_attributes, element, name, old});
}

constexpr void set_data(machine& vm, value text, value content) {
  const value old = vm.slot(text, node_slot::data);
  vm.slot(text, node_slot::data) = content;
  report_mutation(vm, {in_character_data, text, null, old});
}

constexpr void remove_node(machine& vm, value node) {
  const value parent = parent_of(vm, node);
  if (parent == null) return;
  if (has_tag(vm, node, "html head body")) return void(vm.refuse("moving the html, head or body element"));
  unlink_child(vm, node);
  mutation change{in_child_list, parent};
  change.removed.push(node);
  report_mutation(vm, change);
}

/// `before` is a child that is not among the nodes, or null for the end.
constexpr void insert_nodes(machine& vm, value parent, const buffer<value>& nodes, value before) {
  for (const value node : nodes) {
    if (!is_element(vm, parent) || has_tag(vm, node, "#document") || contains_node(vm, node, parent))
      return void(vm.refuse("an insertion that the DOM forbids"));
    remove_node(vm, node);
  }
  for (const value node : nodes) {
    if (parent_of(vm, node) != null) return void(vm.refuse("inserting one node twice at once"));
    link_child(vm, parent, node, before);
  }
  if (!nodes.empty()) report_mutation(vm, {.kind = in_child_list, .target = parent, .added = nodes});
}

/// The nodes are new.
constexpr void replace_children(machine& vm, value parent, const buffer<value>& nodes) {
  if (has_tag(vm, parent, "html")) return void(vm.refuse("replacing the head and the body"));
  const mutation change{.kind = in_child_list, .target = parent, .added = nodes, .removed = children_of(vm, parent)};
  for (const value old : change.removed) unlink_child(vm, old);
  for (const value node : nodes) link_child(vm, parent, node);
  if (!nodes.empty() || !change.removed.empty()) report_mutation(vm, change);
}

} // namespace ctloop::detail::js
