// `classList`, `dataset` and `style`: objects through which a script changes an element's attributes.
#pragma once
#include <ctloop/js/hosts/dom/changes.hpp>

namespace ctloop::detail::js {

constexpr bool is_called_on_element(native_call& call) {
  if (is_called_on(call, brand::node) && !is_element(call.vm, call.self()))
    call.vm.refuse("a method of elements on another kind of node");
  return !call.vm.failed();
}

enum class class_action : unsigned char { contains, add, remove, toggle };

constexpr value use_class_list(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::element_view)) return undefined;
  const value element = vm.slot(call.self(), 1);
  const auto action = call.variant<class_action>();
  const bool takes_many = action == class_action::add || action == class_action::remove;
  buffer<value> classes = classes_of(vm, element);
  const value given = vm.new_record();
  for (int i = 0; i < (takes_many && call.count > 0 ? call.count : 1); ++i) {
    if (const buffer<value> words = words_of(vm, is_string(call[i]) ? call[i] : empty_string);
        words.empty() || words[0] != call[i])
      return vm.refuse("classList with anything but class names");
    classes.push(call[i]);
    vm.store(given, call[i], true_value);
  }
  const bool had_it = has_class(vm, element, call[0]);
  if (action == class_action::contains) return boolean(had_it);
  const bool is_forced = action == class_action::toggle && call[1] != undefined;
  const bool keeps_them = takes_many ? action == class_action::add : is_forced ? vm.to_boolean(call[1]) : !had_it;
  if (is_forced && keeps_them == had_it) return boolean(had_it);

  const value seen = vm.new_record();
  text_builder text;
  for (const value each : classes) {
    if ((!keeps_them && vm.find_stored(given, each) != none) || vm.find_stored(seen, each) != none) continue;
    vm.store(seen, each, true_value);
    text.add(text.empty() ? "" : " ").add(vm.view(each));
  }
  if (const value attribute = vm.string("class"); keeps_them || attribute_of(vm, element, attribute) != null)
    set_attribute(vm, element, attribute, vm.string(text.view()));
  return takes_many ? undefined : boolean(keeps_them);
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

/// `host_step::access_data`: a property of a `dataset`. It closes over the attribute's name.
constexpr value access_data(native_call& call) {
  machine& vm = call.vm;
  if (brand_of(vm, call.self()) != brand::element_view) return vm.refuse("an object that inherits from a dataset");
  if (call.converts(hint::string)) return call.pending;
  const value element = vm.slot(call.self(), 1);
  const value name = call.captured(0);
  if (call.count > 0) return set_attribute(vm, element, name, stored_text(vm, call[0])), undefined;
  const value content = attribute_of(vm, element, name);
  return content == null ? undefined : known_text(vm, content);
}

/// Any name may be a property of a dataset, so each that the source spells gets an accessor. Others are refused.
constexpr value define_data_accessors(machine& vm) {
  for (int id = 1; id < vm.script.strings.entries.size; ++id, vm.spend(20)) {
    const value key = make_value(kind::string, id);
    text_builder attribute;
    attribute.add("data-");
    bool is_plain = vm.view(key)[0] >= 'a' && vm.peek(builtin(table_id::object_prototype), key).content == hole;
    for (const char16_t unit : vm.view(key)) {
      is_plain = is_plain && is_name_unit(unit) && unit != '-';
      if (unit >= 'A' && unit <= 'Z') attribute.push(u'-');
      attribute.push(unit);
    }
    if (is_plain)
      define_accessor(vm, builtin(table_id::dataset), key,
                      step_closure(vm, host_step::access_data, in_case(vm, attribute.view(), false)));
  }
  return true_value;
}

inline constexpr table dataset_table{
    .id = table_id::dataset, .name = "dataset", .unmodelled = "[Symbol.toStringTag]", .refuses_other_names = true};

/// Which values of a style property are sure to be valid, and to read back as they were written.
enum class style_values : unsigned char { unknown, colours, pixels, displays };

constexpr bool is_plain_style(machine& vm, style_values allowed, value text) {
  if (allowed == style_values::colours)
    return is_one_of(vm, text, "red green blue yellow orange purple pink black white gray grey");
  if (allowed == style_values::displays) return is_one_of(vm, text, "none block inline inline-block flex grid");
  const utf16_view length = is_string(text) ? vm.view(text) : utf16_view{};
  int digits = 0;
  while (digits < length.size && digit_value(length[digits]) < 10) ++digits;
  return allowed == style_values::pixels && digits > 0 && digits < 6 && (digits == 1 || length[0] != '0') &&
         length.slice(digits, length.size).equals("px");
}

/// No CSS is parsed, so the text of the `style` attribute is unknown, and so is whether most changes are changes.
constexpr value access_style(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::element_view)) return undefined;
  if (call.converts(hint::string)) return call.pending;
  const value element = vm.slot(call.self(), 1);
  const value declared = vm.slot(call.self(), 2);
  const value name = vm.string(vm.member_of(call.callee()).name);
  const value attribute = vm.string("style");
  const value unknown = vm.unmodelled("the text of this style");
  if (attribute_of(vm, element, attribute) != (vm.at(declared).property_count == 0 ? null : unknown))
    return vm.refuse("using both the style attribute and the style property");
  const int found = vm.find_stored(declared, name);
  const value old = found == none ? empty_string : vm.properties[found].content;
  if (call.count == 0) return known_text(vm, old);

  const bool is_plain = is_plain_style(vm, call.variant<style_values>(), call[0]);
  if ((!is_plain || old == call[0] || old == unknown) && is_observed(vm, {in_attributes, element, attribute}))
    return vm.refuse("observing a change of style that may be none");
  if (is_one_of(vm, name, "background backgroundColor")) {
    vm.store(declared, vm.string("background"), unknown);
    vm.store(declared, vm.string("backgroundColor"), unknown);
  }
  const bool reads_back = is_plain && !vm.view(name).equals("background");
  vm.store(declared, name, reads_back ? call[0] : unknown);
  set_attribute(vm, element, attribute, unknown);
  return undefined;
}

constexpr bool has_attribute(machine& vm, value element, value name) {
  const value content = attribute_of(vm, element, name);
  return content != null && (!is_one_of(vm, name, "style") || is_string(known_text(vm, content)));
}

constexpr member style_member(const char* name, style_values allowed = style_values::unknown) {
  return accessor(name, access_style).with(allowed);
}
inline constexpr member style_members[] = {style_member("color", style_values::colours),
                                           style_member("background", style_values::colours),
                                           style_member("backgroundColor", style_values::colours),
                                           style_member("width", style_values::pixels),
                                           style_member("height", style_values::pixels),
                                           style_member("left", style_values::pixels),
                                           style_member("top", style_values::pixels),
                                           style_member("fontSize", style_values::pixels),
                                           style_member("display", style_values::displays),
                                           style_member("opacity"),
                                           style_member("visibility"),
                                           style_member("position"),
                                           style_member("transform"),
                                           style_member("transition"),
                                           style_member("border"),
                                           style_member("margin"),
                                           style_member("padding"),
                                           constant("then", hole)};
inline constexpr table style_table{.id = table_id::style,
                                   .name = "style",
                                   .members = style_members,
                                   .unmodelled = "[Symbol.iterator] [Symbol.toStringTag]",
                                   .refuses_other_names = true};

/// The variant is the view's slot.
constexpr value get_view(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_element(call) || call.count > 0) return vm.refuse("assigning to style");
  const auto which = call.variant<node_slot>();
  if (which == node_slot::dataset) made_once(vm, table_id::dataset, 0, [&] { return define_data_accessors(vm); });
  if (vm.slot(call.self(), which) == undefined) {
    const table_id prototype = which == node_slot::style     ? table_id::style
                               : which == node_slot::dataset ? table_id::dataset
                                                             : table_id::class_list;
    const value view = new_host_object(vm, brand::element_view, prototype, call.self(), vm.new_record());
    vm.slot(call.self(), which) = view;
  }
  return vm.slot(call.self(), which);
}

} // namespace ctloop::detail::js
