// What a script sees of every node, of texts, and of lists of nodes.
#pragma once
#include <ctloop/js/builtins/array.hpp>
#include <ctloop/js/hosts/dom/changes.hpp>

namespace ctloop::detail::js {

/// `among_elements` may be added to the others.
enum relative : unsigned char {
  parent_node,
  first_child,
  last_child,
  next_sibling,
  previous_sibling,
  among_elements = 8
};

constexpr value get_relative(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  const int which = call.variant() & ~among_elements;
  const auto counts = [&](value node) { return which == call.variant() || is_element(vm, node); };
  const value parent = which == first_child || which == last_child ? call.self() : parent_of(vm, call.self());
  if (parent == null || which == parent_node) return parent != null && counts(parent) ? parent : null;
  if (has_tag(vm, parent, "#document")) return vm.refuse("the children of the document"); // It may have a doctype.
  const value children = vm.slot(parent, node_slot::children);
  const int count = vm.slot_count(children);
  bool is_past_self = parent == call.self();
  for (int i = 0; i < count; ++i, vm.spend(1)) {
    const value child = vm.slot(children, which == first_child || which == next_sibling ? i : count - 1 - i);
    if (is_past_self && counts(child)) return child;
    is_past_self = is_past_self || child == call.self();
  }
  return null;
}

constexpr value has_child_nodes(native_call& call) {
  return boolean(is_called_on(call, brand::node) &&
                 call.vm.slot_count(call.vm.slot(call.self(), node_slot::children)) > 0);
}

/// `childNodes` and `children`; the variant is the list's slot.
constexpr value get_live_list(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  if (has_tag(vm, call.self(), "#document")) return vm.refuse("the children of the document");
  const auto which = call.variant<node_slot>();
  if (vm.slot(call.self(), which) == undefined) {
    const value list =
        new_node_list(vm, {}, which == node_slot::child_nodes ? table_id::node_list : table_id::collection);
    vm.slot(call.self(), which) = list;
    update_live_lists(vm, call.self());
  }
  return vm.slot(call.self(), which);
}

constexpr value get_node_name(native_call& call) {
  if (!is_called_on(call, brand::node)) return undefined;
  const value tag = call.vm.slot(call.self(), node_slot::tag);
  return is_element(call.vm, call.self()) ? in_case(call.vm, call.vm.view(tag), true) : tag;
}

constexpr value get_is_connected(native_call& call) {
  return boolean(is_called_on(call, brand::node) &&
                 contains_node(call.vm, part_of_page(call.vm, page_part::document), call.self()));
}

constexpr value node_contains(native_call& call) {
  if (!is_called_on(call, brand::node) || (call.count > 0 && is_nullish(call[0]))) return false_value;
  if (brand_of(call.vm, call[0]) != brand::node) return throw_bad_argument(call.vm, "this is not a node");
  return boolean(contains_node(call.vm, call.self(), call[0]));
}

/// `textContent`; and a text's `data` and `nodeValue`.
constexpr value access_text(native_call& call) {
  machine& vm = call.vm;
  const value self = call.self();
  if (!is_called_on(call, brand::node)) return undefined;
  if (has_tag(vm, self, "#document")) return null;
  if (call.count == 0) {
    if (is_text(vm, self)) return known_text(vm, vm.slot(self, node_slot::data));
    text_builder text;
    for (const value node : descendants_of(vm, self))
      if (!is_element(vm, node) && vm.fits_string(text.size))
        text.add(vm.view(known_text(vm, vm.slot(node, node_slot::data))));
    return vm.string(text.view());
  }
  if (call.converts(hint::string)) return call.pending;
  const bool takes_undefined_as_text = call.variant<bool>();
  const bool is_empty = call[0] == null || (call[0] == undefined && !takes_undefined_as_text);
  const value content = is_empty ? empty_string : stored_text(vm, call[0]);
  if (is_text(vm, self)) return set_data(vm, self, content), undefined;
  buffer<value> nodes;
  if (content != empty_string) nodes.push(new_text(vm, content));
  replace_children(vm, self, nodes);
  return undefined;
}

/// appendChild; or insertBefore, if the variant says so.
constexpr value insert_child(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  const value before = call.variant<bool>() && call[1] != undefined ? call[1] : null;
  if (brand_of(vm, call[0]) != brand::node || (call.variant<bool>() && call.count < 2) ||
      (before != null && brand_of(vm, before) != brand::node))
    return throw_bad_argument(vm, "this is not a node");
  if (before != null && (before == call[0] || parent_of(vm, before) != call.self()))
    return vm.refuse("insertBefore with this reference node");
  buffer<value> nodes;
  nodes.push(call[0]);
  insert_nodes(vm, call.self(), nodes, before);
  return call[0];
}

constexpr value remove_child(native_call& call) {
  machine& vm = call.vm;
  if (brand_of(vm, call[0]) != brand::node) return throw_bad_argument(vm, "this is not a node");
  if (parent_of(vm, call[0]) != call.self()) return vm.refuse("removeChild of a node that is not a child");
  remove_node(vm, call[0]);
  return call[0];
}

constexpr value remove_self(native_call& call) {
  if (is_called_on(call, brand::node)) remove_node(call.vm, call.self());
  return undefined;
}

inline constexpr member node_members[] = {method("appendChild", insert_child, 1).with(false),
                                          method("insertBefore", insert_child, 2).with(true),
                                          method("removeChild", remove_child, 1),
                                          method("contains", node_contains, 1),
                                          accessor("textContent", access_text).with(false),
                                          getter("nodeName", get_node_name),
                                          getter("isConnected", get_is_connected),
                                          getter("childNodes", get_live_list).with(node_slot::child_nodes),
                                          method("hasChildNodes", has_child_nodes),
                                          getter("parentNode", get_relative).with(parent_node),
                                          getter("parentElement", get_relative).with(parent_node | among_elements),
                                          getter("firstChild", get_relative).with(first_child),
                                          getter("lastChild", get_relative).with(last_child),
                                          getter("nextSibling", get_relative).with(next_sibling),
                                          getter("previousSibling", get_relative).with(previous_sibling)};
inline constexpr table node_table{.id = table_id::node,
                                  .name = "Node",
                                  .members = node_members,
                                  .prototype = table_id::event_target_prototype,
                                  .is_real = is_among<real::node>};

inline constexpr member text_node_members[] = {accessor("data", access_text).with(true),
                                               accessor("nodeValue", access_text).with(false),
                                               method("remove", remove_self), constant("nodeType", integer(3))};
inline constexpr table text_node_table{.id = table_id::text_node,
                                       .name = "Text",
                                       .members = text_node_members,
                                       .prototype = table_id::node,
                                       .is_real = is_among<real::text_node>};

/// A list of nodes has the very methods of arrays.
constexpr value borrow_for_each(native_call& call) {
  return call.vm.get(builtin(table_id::array_prototype), "forEach");
}

inline constexpr member node_list_members[] = {link_to("[Symbol.iterator]", array_values_method),
                                               getter("forEach", borrow_for_each)};
inline constexpr table node_list_table{
    .id = table_id::node_list, .name = "NodeList", .members = node_list_members, .is_real = is_among<real::node_list>};

/// Any name may be that of an element in it.
inline constexpr member collection_members[] = {link_to("[Symbol.iterator]", array_values_method),
                                                constant("forEach", hole), constant("then", hole)};
inline constexpr table collection_table{.id = table_id::collection,
                                        .name = "HTMLCollection",
                                        .members = collection_members,
                                        .unmodelled = "[Symbol.toStringTag]",
                                        .refuses_other_names = true};

} // namespace ctloop::detail::js
