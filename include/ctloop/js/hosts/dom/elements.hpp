// What a script sees of elements and of the document.
#pragma once
#include <ctloop/js/hosts/dom/nodes.hpp>
#include <ctloop/js/hosts/dom/selectors.hpp>
#include <ctloop/js/hosts/events/event_target.hpp>

namespace ctloop::detail::js {

constexpr bool is_called_on_element(native_call& call) {
  if (is_called_on(call, brand::node) && !is_element(call.vm, call.self()))
    call.vm.refuse("a method of elements on another kind of node");
  return !call.vm.failed();
}

enum class attribute_action : unsigned char { get, has, remove, set };

constexpr value use_attribute(native_call& call) {
  machine& vm = call.vm;
  const auto action = call.variant<attribute_action>();
  if (!is_called_on_element(call)) return undefined;
  if (call.count < (action == attribute_action::set ? 2 : 1)) return throw_bad_argument(vm, "too few arguments");
  if (call.converts(hint::string, 0, action == attribute_action::set ? 1 : 0)) return call.pending;
  const value name = in_case(vm, vm.view(vm.to_string(call[0])), false);
  if (action == attribute_action::get) return known_text(vm, attribute_of(vm, call.self(), name));
  if (action == attribute_action::has) return boolean(attribute_of(vm, call.self(), name) != null);
  set_attribute(vm, call.self(), name, action == attribute_action::set ? stored_text(vm, call[1]) : null);
  return undefined;
}

/// A property that stands for an attribute.
constexpr value access_reflected(native_call& call) {
  constexpr const char* attribute_names[] = {"id", "class", "title"};
  machine& vm = call.vm;
  if (!is_called_on_element(call)) return undefined;
  if (call.converts(hint::string)) return call.pending;
  const value name = vm.string(attribute_names[call.variant()]);
  if (call.count > 0) return set_attribute(vm, call.self(), name, stored_text(vm, call[0])), undefined;
  const value content = attribute_of(vm, call.self(), name);
  return content == null ? empty_string : known_text(vm, content);
}

constexpr value access_inner_html(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call)) return undefined;
  if (call.count == 0) return markup_of(vm, call.self());
  if (call.converts(hint::string)) return call.pending;
  const value markup = call[0] == null ? empty_string : vm.to_string(call[0]);
  if (!vm.failed()) replace_children(vm, call.self(), markup_reader{vm, markup}.read());
  return undefined;
}

constexpr value append_to_element(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call)) return undefined;
  buffer<value> nodes;
  for (int i = 0; i < call.count; ++i)
    nodes.push(brand_of(vm, call[i]) == brand::node ? call[i] : new_text(vm, stored_text(vm, call[i])));
  insert_nodes(vm, call.self(), nodes, null);
  return undefined;
}

/// A click that a script makes does nothing while another is under way on the same element.
constexpr value click(native_call& call) {
  machine& vm = call.vm;
  if (call.stage == 0) {
    if (!is_called_on_element(call) || vm.slot(call.self(), node_slot::is_being_clicked) == true_value)
      return undefined;
    vm.slot(call.self(), node_slot::is_being_clicked) = true_value;
    begin_script_dispatch(
        vm, call.self(),
        new_event(vm, table_id::click_event, vm.string("click"), {.bubbles = true, .cancelable = true}));
  }
  if (!calls_no_more_listeners(call, 1)) return call.pending;
  vm.slot(call.self(), node_slot::is_being_clicked) = false_value;
  return undefined;
}

constexpr value get_class_list(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call)) return undefined;
  if (vm.slot(call.self(), node_slot::class_list) == undefined) {
    const value list = new_host_object(vm, brand::class_list, table_id::class_list, call.self());
    vm.slot(call.self(), node_slot::class_list) = list;
  }
  return vm.slot(call.self(), node_slot::class_list);
}

enum class class_action : unsigned char { contains, add, remove, toggle };

constexpr value use_class_list(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::class_list)) return undefined;
  const value element = vm.slot(call.self(), 1);
  const value name = call[0];
  if (const buffer<value> words = words_of(vm, is_string(name) ? name : empty_string);
      call.count != 1 || words.empty() || words[0] != name)
    return vm.refuse("classList with anything but one class name");
  const auto action = call.variant<class_action>();
  const bool had_it = has_class(vm, element, name);
  if (action == class_action::contains) return boolean(had_it);

  const bool keeps_it = action == class_action::toggle ? !had_it : action == class_action::add;
  buffer<value> classes = classes_of(vm, element);
  classes.push(name);
  const value seen = vm.new_record();
  text_builder text;
  for (const value each : classes) {
    if ((each == name && !keeps_it) || vm.find_stored(seen, each) != none) continue;
    vm.store(seen, each, true_value);
    text.add(text.empty() ? "" : " ").add(vm.view(each));
  }
  if (const value attribute = vm.string("class"); keeps_it || attribute_of(vm, element, attribute) != null)
    set_attribute(vm, element, attribute, vm.string(text.view()));
  return action == class_action::toggle ? boolean(keeps_it) : undefined;
}

inline constexpr member class_list_members[] = {method("contains", use_class_list, 1).with(class_action::contains),
                                                method("add", use_class_list).with(class_action::add),
                                                method("remove", use_class_list).with(class_action::remove),
                                                method("toggle", use_class_list, 1).with(class_action::toggle)};
inline constexpr table class_list_table{.id = table_id::class_list,
                                        .name = "DOMTokenList",
                                        .members = class_list_members,
                                        .unmodelled = "[Symbol.iterator] [Symbol.toStringTag]",
                                        .refuses_other_names = true};

inline constexpr member element_members[] = {method("click", click),
                                             accessor("onclick", access_handler),
                                             accessor("id", access_reflected).with(0),
                                             accessor("className", access_reflected).with(1),
                                             accessor("title", access_reflected).with(2),
                                             accessor("innerHTML", access_inner_html),
                                             method("getAttribute", use_attribute, 1).with(attribute_action::get),
                                             method("hasAttribute", use_attribute, 1).with(attribute_action::has),
                                             method("removeAttribute", use_attribute, 1).with(attribute_action::remove),
                                             method("setAttribute", use_attribute, 2).with(attribute_action::set),
                                             method("querySelector", query_selector, 1).with(false),
                                             method("querySelectorAll", query_selector, 1).with(true),
                                             method("append", append_to_element),
                                             method("remove", remove_self),
                                             getter("children", get_live_list).with(node_slot::child_elements),
                                             getter("classList", get_class_list),
                                             getter("tagName", get_node_name),
                                             constant("nodeType", integer(1))};
inline constexpr table element_table{.id = table_id::element,
                                     .name = "Element",
                                     .members = element_members,
                                     .prototype = table_id::node,
                                     .is_real = is_among<real::element>};

constexpr value create_element(native_call& call) {
  machine& vm = call.vm;
  const value tag = in_case(vm, vm.view(vm.to_string(call[0])), false);
  return is_modelled_tag(vm, tag) && call.count == 1 ? new_element(vm, tag) : vm.refuse("the element <", tag, ">");
}

constexpr value create_text_node(native_call& call) {
  if (call.count == 0) return throw_bad_argument(call.vm, "there is no text");
  return new_text(call.vm, stored_text(call.vm, call[0]));
}

constexpr value get_part_of_page(native_call& call) { return part_of_page(call.vm, call.variant<page_part>()); }

inline constexpr member document_members[] = {getter("body", get_part_of_page).with(page_part::body),
                                              getter("documentElement", get_part_of_page).with(page_part::html),
                                              method("createElement", create_element, 1),
                                              method("createTextNode", create_text_node, 1),
                                              method("getElementById", get_element_by_id, 1),
                                              method("querySelector", query_selector, 1).with(false),
                                              method("querySelectorAll", query_selector, 1).with(true),
                                              accessor("onclick", access_handler),
                                              constant("nodeType", integer(9))};
inline constexpr table document_table{.id = table_id::document,
                                      .name = "document",
                                      .members = document_members,
                                      .prototype = table_id::node,
                                      .is_real = is_among<real::document>};

} // namespace ctloop::detail::js
