// What a script sees of elements.
#pragma once
#include <ctloop/js/hosts/dom/element_views.hpp>
#include <ctloop/js/hosts/dom/markup.hpp>
#include <ctloop/js/hosts/dom/nodes.hpp>
#include <ctloop/js/hosts/events/event_target.hpp>

namespace ctloop::detail::js {

enum class attribute_action : unsigned char { get, has, remove, set };

constexpr value use_attribute(native_call& call) {
  machine& vm = call.vm;
  const auto action = call.variant<attribute_action>();
  if (!is_called_on_element(call)) return undefined;
  if (call.count < (action == attribute_action::set ? 2 : 1)) return throw_bad_argument(vm, "too few arguments");
  if (call.converts(hint::string, 0, action == attribute_action::set ? 1 : 0)) return call.pending;
  const value name = in_case(vm, vm.view(vm.to_string(call[0])), false);
  if (action == attribute_action::get) return known_text(vm, attribute_of(vm, call.self(), name));
  if (action == attribute_action::has) return boolean(has_attribute(vm, call.self(), name));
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

constexpr value access_hidden(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call)) return undefined;
  const value name = vm.string("hidden");
  const value content = attribute_of(vm, call.self(), name);
  if (call.count == 0 ? content != null && content != empty_string : is_string(call[0]) || is_object(call[0]))
    return vm.refuse("hidden with a text");
  if (call.count > 0) set_attribute(vm, call.self(), name, vm.to_boolean(call[0]) ? empty_string : null);
  return boolean(content != null);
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

/// `append`; or `prepend`, if the variant says so.
constexpr value add_children(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::node)) return undefined;
  const value children = vm.slot(call.self(), node_slot::children);
  const value before = call.variant<bool>() && vm.slot_count(children) > 0 ? vm.slot(children, 0) : null;
  buffer<value> nodes;
  for (int i = 0; i < call.count; ++i) {
    if (call[i] == before && before != null) return vm.refuse("prepending the first child");
    nodes.push(brand_of(vm, call[i]) == brand::node ? call[i] : new_text(vm, stored_text(vm, call[i])));
  }
  insert_nodes(vm, call.self(), nodes, before);
  return undefined;
}

/// Whether the text has no white space that a browser would change in showing it.
constexpr bool is_shown_as_is(utf16_view text) {
  for (int i = 0; i < text.size; ++i)
    if (text[i] < ' ' || (text[i] == ' ' && (i == 0 || i + 1 == text.size || text[i - 1] == ' '))) return false;
  return true;
}

/// `innerText`, where layout makes no difference to `textContent`.
constexpr value access_inner_text(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call)) return undefined;
  if (call.converts(hint::string)) return call.pending;
  bool is_plain = !has_tag(vm, call.self(), void_tags);
  if (call.count > 0) {
    for (const char16_t unit : is_string(call[0]) ? vm.view(call[0]) : utf16_view{})
      is_plain = is_plain && unit != '\n' && unit != '\r';
    return is_plain ? access_text(call) : vm.refuse("innerText with a line break");
  }
  for (value node = call.self(); node != null && is_element(vm, node); node = parent_of(vm, node))
    is_plain = is_plain && attribute_of(vm, node, vm.string("style")) == null && !has_tag(vm, node, void_tags);
  const value text = access_text(call);
  is_plain = is_plain && elements_among(vm, children_of(vm, call.self())).empty();
  return !vm.failed() && is_plain && is_shown_as_is(vm.view(text)) ? text
                                                                   : vm.refuse("innerText that depends on layout");
}

/// A text input's `value`.
constexpr value access_input_value(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call) || !has_tag(vm, call.self(), "input"))
    return vm.refuse("value, on anything but an input");
  if (call.converts(hint::string)) return call.pending;
  if (call.count > 0) {
    const value given = call[0] == null ? empty_string : stored_text(vm, call[0]);
    return vm.slot(call.self(), node_slot::input_value) = given;
  }
  const value typed = vm.slot(call.self(), node_slot::input_value);
  const value stored = typed != undefined ? typed : attribute_of(vm, call.self(), vm.string("value"));
  text_builder one_line;
  for (const char16_t unit : vm.view(stored == null ? empty_string : known_text(vm, stored)))
    if (unit != '\n' && unit != '\r') one_line.push(unit);
  return checked_string(vm, one_line.view());
}

/// Scripts read one to force a layout, which may take a while.
constexpr value get_size(native_call& call) {
  machine& vm = call.vm;
  may_load_lazily(vm, table_id::element);
  vm.loop.count_operation();
  return vm.clocks.unknown_number(vm.string(vm.member_of(call.callee()).name), integer(0));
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

inline constexpr member element_members[] = {
    method("click", click),
    accessor("onclick", access_handler),
    accessor("id", access_reflected).with(0),
    accessor("className", access_reflected).with(1),
    accessor("title", access_reflected).with(2),
    accessor("hidden", access_hidden),
    accessor("innerHTML", access_inner_html),
    method("getAttribute", use_attribute, 1).with(attribute_action::get),
    method("hasAttribute", use_attribute, 1).with(attribute_action::has),
    method("removeAttribute", use_attribute, 1).with(attribute_action::remove),
    method("setAttribute", use_attribute, 2).with(attribute_action::set),
    method("querySelector", query_selector, 1).with(false),
    method("querySelectorAll", query_selector, 1).with(true),
    method("append", add_children).with(false),
    method("prepend", add_children).with(true),
    method("matches", match_selector, 1).with(false),
    method("closest", match_selector, 1).with(true),
    method("getElementsByTagName", get_live_collection, 1).with(false),
    method("getElementsByClassName", get_live_collection, 1).with(true),
    method("remove", remove_self),
    getter("children", get_live_list).with(node_slot::child_elements),
    getter("classList", get_view).with(node_slot::class_list),
    accessor("style", get_view).with(node_slot::style),
    getter("dataset", get_view).with(node_slot::dataset),
    accessor("innerText", access_inner_text).with(true),
    accessor("value", access_input_value),
    getter("offsetWidth", get_size),
    getter("offsetHeight", get_size),
    getter("firstElementChild", get_relative).with(first_child | among_elements),
    getter("lastElementChild", get_relative).with(last_child | among_elements),
    getter("nextElementSibling", get_relative).with(next_sibling | among_elements),
    getter("previousElementSibling", get_relative).with(previous_sibling | among_elements),
    accessor("oninput", access_handler),
    accessor("onchange", access_handler),
    accessor("onmousedown", access_handler),
    accessor("onmouseup", access_handler),
    accessor("onkeydown", access_handler),
    accessor("onkeyup", access_handler),
    getter("tagName", get_node_name),
    constant("nodeType", integer(1))};
inline constexpr table element_table{.id = table_id::element,
                                     .name = "Element",
                                     .members = element_members,
                                     .prototype = table_id::node,
                                     .is_real = is_among<real::element>};

} // namespace ctloop::detail::js
