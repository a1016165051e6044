// The nodes of a page, which starts as an empty document with a body.
#pragma once
#include <ctloop/js/hosts/events/listeners.hpp>

namespace ctloop::detail::js {

/// Elements that do nothing of their own when they are inserted or clicked. tests/cases/real_names.js has the list too.
inline constexpr const char* inline_tags = "span button a b i u em strong small code input br";
inline constexpr const char* block_tags =
    "div p ul ol li h1 h2 h3 h4 h5 h6 section article aside nav main header footer hr";
inline constexpr const char* void_tags = "input br hr";

enum class node_slot : unsigned char {
  target = 1,
  tag, ///< In lower case; "#text", "#document" or "#document-fragment" for the others.
  parent,
  children,
  data,          ///< A text's string, or a record of an element's attributes.
  registrations, ///< See mutations.hpp.
  // Made on first use.
  child_nodes,
  child_elements,
  class_list,
  style,
  dataset,
  input_value,
  is_being_clicked,
};

constexpr value new_node(machine& vm, table_id prototype, value tag, value data) {
  const value children = vm.new_record();
  return new_host_object(vm, brand::node, prototype, integer(vm.loop.events.create()), tag, null, children, data,
                         vm.new_record(), undefined, undefined, undefined, undefined, undefined, undefined,
                         false_value);
}
constexpr value new_element(machine& vm, value tag) { return new_node(vm, table_id::element, tag, vm.new_record()); }
constexpr value new_text(machine& vm, value data) {
  return new_node(vm, table_id::text_node, vm.string("#text"), data);
}

constexpr bool is_element(machine& vm, value node) { return vm.view(vm.slot(node, node_slot::tag))[0] != '#'; }
constexpr bool has_tag(machine& vm, value node, const char* tags) {
  return is_one_of(vm, vm.slot(node, node_slot::tag), tags);
}
constexpr bool is_text(machine& vm, value node) { return has_tag(vm, node, "#text"); }
constexpr bool is_fragment(machine& vm, value node) { return has_tag(vm, node, "#document-fragment"); }
constexpr bool is_modelled_tag(machine& vm, value tag) {
  return is_one_of(vm, tag, inline_tags) || is_one_of(vm, tag, block_tags);
}

constexpr value parent_of(machine& vm, value node) { return vm.slot(node, node_slot::parent); }

/// The slots of a record, as a copy that later changes leave alone.
constexpr buffer<value> slots_of(machine& vm, value record) {
  buffer<value> copy;
  for (int i = 0; i < vm.slot_count(record); ++i) copy.push(vm.slot(record, i));
  vm.spend(copy.size);
  return copy;
}
constexpr buffer<value> children_of(machine& vm, value node) {
  return slots_of(vm, vm.slot(node, node_slot::children));
}

/// In the order of the document, and without the node itself.
constexpr buffer<value> descendants_of(machine& vm, value root) {
  buffer<value> found;
  buffer<value> unvisited;
  for (value node = root;; node = unvisited.pop()) {
    if (node != root) found.push(node);
    for (buffer<value> children = children_of(vm, node); !children.empty();) unvisited.push(children.pop());
    if (unvisited.empty()) return found;
  }
}

constexpr bool contains_node(machine& vm, value ancestor, value node) {
  for (; node != null && node != ancestor; vm.spend(1)) node = parent_of(vm, node);
  return node != null;
}

/// An element's attribute, or null. It may be of `kind::unmodelled`.
constexpr value attribute_of(machine& vm, value element, value name) {
  const int found = vm.find_stored(vm.slot(element, node_slot::data), name);
  return found == none ? null : vm.properties[found].content;
}

constexpr void fill_node_list(machine& vm, value list, const buffer<value>& nodes) {
  vm.spend(4LL * nodes.size);
  for (int i = 0; i < nodes.size; ++i) vm.store(list, integer(i), nodes[i], enumerable);
  for (int i = nodes.size, stale = 0; (stale = vm.find_stored(list, integer(i))) != none; ++i) vm.remove_stored(stale);
  vm.store(list, names::length, integer(nodes.size), 0);
}

constexpr value new_node_list(machine& vm, const buffer<value>& nodes, table_id prototype = table_id::node_list) {
  const value list = new_host_object(vm, brand::record, prototype);
  fill_node_list(vm, list, nodes);
  return list;
}

constexpr buffer<value> elements_among(machine& vm, const buffer<value>& nodes) {
  buffer<value> elements;
  for (const value node : nodes)
    if (is_element(vm, node)) elements.push(node);
  return elements;
}

/// `childNodes` and `children` follow the tree.
constexpr void update_live_lists(machine& vm, value parent) {
  if (const value list = vm.slot(parent, node_slot::child_nodes); list != undefined)
    fill_node_list(vm, list, children_of(vm, parent));
  if (const value list = vm.slot(parent, node_slot::child_elements); list != undefined)
    fill_node_list(vm, list, elements_among(vm, children_of(vm, parent)));
}

/// With no mutation record. `before` is a child, or null for the end.
constexpr void link_child(machine& vm, value parent, value child, value before = null) {
  const value children = vm.slot(parent, node_slot::children);
  vm.push_slot(children, child);
  for (int at = vm.slot_count(children) - 1; before != null && at > 0; --at, vm.spend(1)) {
    const value moved = vm.slot(children, at) = vm.slot(children, at - 1);
    vm.slot(children, at - 1) = child;
    if (moved == before) break;
  }
  vm.slot(child, node_slot::parent) = parent;
  vm.loop.events.set_parent(target_of(vm, child), target_of(vm, parent));
  update_live_lists(vm, parent);
}

constexpr void unlink_child(machine& vm, value child) {
  const value parent = parent_of(vm, child);
  const value children = vm.slot(parent, node_slot::children);
  int at = 0;
  for (; vm.slot(children, at) != child; ++at) vm.spend(1);
  for (; at > 0; --at) vm.slot(children, at) = vm.slot(children, at - 1);
  vm.shift_slot(children);
  vm.slot(child, node_slot::parent) = null;
  vm.loop.events.set_parent(target_of(vm, child), none);
  update_live_lists(vm, parent);
}

enum class page_part : unsigned char { document, html, head, body };

/// The page is made when a script first asks for it.
constexpr value part_of_page(machine& vm, page_part wanted) {
  if (state_slot(vm, table_id::document, 0) == undefined) {
    const value document = new_node(vm, table_id::document, vm.string("#document"), undefined);
    vm.loop.events.set_parent(target_of(vm, document), global_target);
    const value parts[] = {document, new_element(vm, vm.string("html")), new_element(vm, vm.string("head")),
                           new_element(vm, vm.string("body"))};
    for (int i = 0; i < 4; ++i) {
      state_slot(vm, table_id::document, i) = parts[i];
      if (i > 0) link_child(vm, parts[i == 1 ? 0 : 1], parts[i]);
    }
  }
  return state_slot(vm, table_id::document, wanted);
}

} // namespace ctloop::detail::js
