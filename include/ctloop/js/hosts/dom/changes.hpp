// The changes that a script can make to a page, each with its mutation records.
#pragma once
#include <ctloop/js/hosts/dom/mutations.hpp>
#include <ctloop/js/hosts/dom/selectors.hpp>

namespace ctloop::detail::js {

constexpr void announce(machine& vm, const mutation& change) {
  update_live_collections(vm);
  report_mutation(vm, change);
}

constexpr void define_accessor(machine& vm, value owner, value key, value function) {
  vm.define(owner, key, vm.new_record(function, function), is_accessor | configurable);
}

/// `content` is stored text, or null to remove the attribute.
constexpr void set_attribute(machine& vm, value element, value name, value content) {
  const utf16_view spelled = vm.view(name);
  bool is_plain = spelled.size > 0 && digit_value(spelled[0]) >= 10 && digit_value(spelled[0]) < 36;
  for (const char16_t unit : spelled) is_plain = is_plain && is_name_unit(unit);
  if (!is_plain || (spelled.size > 2 && spelled.slice(0, 2).equals("on")) ||
      is_listed(spelled, "disabled href popover popovertarget command commandfor is autofocus form") ||
      (spelled.equals("type") && content != null &&
       !is_one_of(vm, content, has_tag(vm, element, "input") ? "text" : "button submit")))
    return void(vm.refuse("the attribute ", name));
  if (spelled.equals("id") && content != null && known_text(vm, content) != empty_string &&
      vm.peek(global_object, vm.to_key(content)).content == hole)
    define_accessor(vm, global_object, vm.to_key(content), step_closure(vm, host_step::access_named_element, content));

  const value attributes = vm.slot(element, node_slot::data);
  const value old = attribute_of(vm, element, name);
  if (content == null && old == null) return;
  if (content == null) {
    vm.remove_stored(vm.find_stored(attributes, name));
  } else {
    vm.store(attributes, name, content);
  }
  announce(vm, {in_attributes, element, name, old});
}

constexpr void set_data(machine& vm, value text, value content) {
  const value old = vm.slot(text, node_slot::data);
  vm.slot(text, node_slot::data) = content;
  announce(vm, {in_character_data, text, null, old});
}

constexpr void remove_node(machine& vm, value node) {
  const value parent = parent_of(vm, node);
  if (parent == null) return;
  if (has_tag(vm, node, "html head body")) return void(vm.refuse("moving the html, head or body element"));
  unlink_child(vm, node);
  mutation change{in_child_list, parent};
  change.removed.push(node);
  announce(vm, change);
}

/// The nodes have no parent.
constexpr void replace_children(machine& vm, value parent, const buffer<value>& nodes) {
  if (has_tag(vm, parent, "html")) return void(vm.refuse("replacing the head and the body"));
  // Not const, which g++ 12 would take to forbid its construction.
  mutation change{.kind = in_child_list, .target = parent, .added = nodes, .removed = children_of(vm, parent)};
  for (const value old : change.removed) unlink_child(vm, old);
  for (const value node : nodes) link_child(vm, parent, node);
  if (!nodes.empty() || !change.removed.empty()) announce(vm, change);
}

/// Takes the nodes from where they are. A fragment gives its children.
constexpr buffer<value> take_nodes(machine& vm, const buffer<value>& given) {
  buffer<value> nodes;
  for (const value node : given) {
    if (is_fragment(vm, node)) {
      for (const value child : children_of(vm, node)) nodes.push(child);
      replace_children(vm, node, {});
    } else {
      remove_node(vm, node);
      nodes.push(node);
    }
  }
  return nodes;
}

/// `before` is a child that is not among the nodes, or null for the end.
constexpr void insert_nodes(machine& vm, value parent, const buffer<value>& given, value before) {
  for (const value node : given)
    if (!(is_element(vm, parent) || is_fragment(vm, parent)) || has_tag(vm, node, "#document") ||
        contains_node(vm, node, parent))
      return void(vm.refuse("an insertion that the DOM forbids"));
  const buffer<value> nodes = take_nodes(vm, given);
  for (const value node : nodes) {
    if (parent_of(vm, node) != null) return void(vm.refuse("inserting one node twice at once"));
    link_child(vm, parent, node, before);
  }
  if (!nodes.empty()) announce(vm, {.kind = in_child_list, .target = parent, .added = nodes});
}

} // namespace ctloop::detail::js
