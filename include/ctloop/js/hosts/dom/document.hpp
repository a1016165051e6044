// What a script sees of the document.
#pragma once
#include <ctloop/js/hosts/dom/elements.hpp>

namespace ctloop::detail::js {

constexpr value create_element(native_call& call) {
  machine& vm = call.vm;
  const value tag = in_case(vm, vm.view(vm.to_string(call[0])), false);
  return is_modelled_tag(vm, tag) && call.count == 1 ? new_element(vm, tag) : vm.refuse("the element <", tag, ">");
}

constexpr value create_text_node(native_call& call) {
  if (call.count == 0) return throw_bad_argument(call.vm, "there is no text");
  return new_text(call.vm, stored_text(call.vm, call[0]));
}

constexpr value create_fragment(native_call& call) {
  return new_node(call.vm, table_id::fragment, call.vm.string("#document-fragment"), undefined);
}

inline constexpr member fragment_members[] = {method("append", add_children).with(false),
                                              method("prepend", add_children).with(true),
                                              constant("nodeType", integer(11))};
inline constexpr table fragment_table{.id = table_id::fragment,
                                      .name = "DocumentFragment",
                                      .members = fragment_members,
                                      .prototype = table_id::node,
                                      .is_real = is_among<real::fragment>};

constexpr value get_part_of_page(native_call& call) { return part_of_page(call.vm, call.variant<page_part>()); }

inline constexpr member document_members[] = {getter("body", get_part_of_page).with(page_part::body),
                                              getter("documentElement", get_part_of_page).with(page_part::html),
                                              method("createElement", create_element, 1),
                                              method("createTextNode", create_text_node, 1),
                                              method("getElementById", get_element_by_id, 1),
                                              method("querySelector", query_selector, 1).with(false),
                                              method("querySelectorAll", query_selector, 1).with(true),
                                              method("createDocumentFragment", create_fragment),
                                              method("getElementsByTagName", get_live_collection, 1).with(false),
                                              method("getElementsByClassName", get_live_collection, 1).with(true),
                                              accessor("onclick", access_handler),
                                              constant("nodeType", integer(9))};
inline constexpr table document_table{.id = table_id::document,
                                      .name = "document",
                                      .members = document_members,
                                      .prototype = table_id::node,
                                      .is_real = is_among<real::document>};

} // namespace ctloop::detail::js
