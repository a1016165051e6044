// MutationObserver: which observers a change concerns, and their records. When they are told is the loop's business.
#pragma once
#include <ctloop/js/hosts/dom/tree.hpp>
#include <ctloop/js/hosts/real_names/browser_members.hpp>

namespace ctloop::detail::js {

enum class observer_slot : unsigned char { id = 1, records, registrations };

/// An observer's interest in one node. Both list it.
enum class registration_slot : unsigned char { observer, node, interests, attribute_filter };

enum interest : unsigned char {
  in_child_list = 1,
  in_attributes = 2,
  in_character_data = 4,
  in_subtree = 8,
  in_old_attribute = 16,
  in_old_data = 32,
  in_removed_subtree = 64, ///< The node has left the subtree since the observer was last told.
};

struct mutation {
  interest kind;
  value target;
  value attribute_name = null;
  value old_value = null;
  buffer<value> added{};
  buffer<value> removed{};
};

constexpr value new_mutation_record(machine& vm, const mutation& change, bool with_old_value) {
  const value record = new_host_object(vm, brand::record, table_id::mutation_record);
  define_read_only(vm, record, "type",
                   vm.string(change.kind == in_child_list   ? "childList"
                             : change.kind == in_attributes ? "attributes"
                                                            : "characterData"));
  define_read_only(vm, record, "target", change.target);
  define_read_only(vm, record, "attributeName", change.attribute_name);
  define_read_only(vm, record, "oldValue", with_old_value ? change.old_value : null);
  define_read_only(vm, record, "addedNodes", new_node_list(vm, change.added));
  define_read_only(vm, record, "removedNodes", new_node_list(vm, change.removed));
  return record;
}

constexpr int interests_of(machine& vm, value registration) {
  return as_int(vm.slot(registration, registration_slot::interests));
}

constexpr void add_registration(machine& vm, value observer, value node, int interests, value attribute_filter) {
  const value added = vm.new_record(observer, node, integer(interests), attribute_filter);
  vm.push_slot(vm.slot(node, node_slot::registrations), added);
  vm.push_slot(vm.slot(observer, observer_slot::registrations), added);
}

constexpr bool concerns(machine& vm, value registration, const mutation& change) {
  const int interests = interests_of(vm, registration);
  const bool is_on_target = vm.slot(registration, registration_slot::node) == change.target;
  if ((interests & change.kind) == 0 || (!is_on_target && (interests & in_subtree) == 0)) return false;
  const value filter = vm.slot(registration, registration_slot::attribute_filter);
  if (change.kind != in_attributes || filter == undefined) return true;
  for (const value name : slots_of(vm, filter))
    if (name == change.attribute_name) return true;
  return false;
}

constexpr bool is_observed(machine& vm, const mutation& change) {
  for (value node = change.target; node != null; node = parent_of(vm, node), vm.spend(1))
    for (const value registration : slots_of(vm, vm.slot(node, node_slot::registrations)))
      if (concerns(vm, registration, change)) return true;
  return false;
}

/// (queue a mutation record)
constexpr void report_mutation(machine& vm, const mutation& change) {
  buffer<value> observers;
  buffer<bool> wants_old_value;
  buffer<value> in_doubt; // Engines stop watching a removed node at different moments.
  for (value node = change.target; node != null; node = parent_of(vm, node), vm.spend(1)) {
    for (const value registration : slots_of(vm, vm.slot(node, node_slot::registrations))) {
      const int interests = interests_of(vm, registration);
      const value observer = vm.slot(registration, registration_slot::observer);
      for (const value removed : change.removed)
        if ((interests & in_subtree) != 0)
          add_registration(vm, observer, removed, interests | in_removed_subtree, undefined);
      if (!concerns(vm, registration, change)) continue;
      int index = 0;
      while (index < observers.size && observers[index] != observer) ++index;
      if ((interests & in_removed_subtree) != 0) {
        in_doubt.push(observer);
        continue;
      }
      if (index == observers.size) observers.push(observer), wants_old_value.push(false);
      if ((interests & (change.kind == in_attributes ? in_old_attribute : in_old_data)) != 0)
        wants_old_value[index] = true;
    }
  }
  for (const value observer : in_doubt) {
    bool is_told_anyway = false;
    for (const value other : observers) is_told_anyway = is_told_anyway || other == observer;
    if (!is_told_anyway) vm.refuse("changing a node that has just left an observed subtree");
  }
  for (int i = 0; i < observers.size; ++i) {
    const value record = new_mutation_record(vm, change, wants_old_value[i]);
    vm.push_slot(vm.slot(observers[i], observer_slot::records), record);
    page_of(vm).note_mutation(as_int(vm.slot(observers[i], observer_slot::id)));
  }
}

/// Ends the observer's registrations for which `ends` holds.
constexpr void end_registrations(machine& vm, value observer, auto ends) {
  const value kept = vm.new_record();
  for (const value registration : slots_of(vm, vm.slot(observer, observer_slot::registrations))) {
    if (!ends(registration)) {
      vm.push_slot(kept, registration);
      continue;
    }
    const value of_node = vm.slot(vm.slot(registration, registration_slot::node), node_slot::registrations);
    const buffer<value> all = slots_of(vm, of_node);
    vm.resize_slots(of_node, 0);
    for (const value other : all)
      if (other != registration) vm.push_slot(of_node, other);
  }
  vm.slot(observer, observer_slot::registrations) = kept;
}

constexpr value take_records_of(machine& vm, value observer) {
  const value taken = vm.slot(observer, observer_slot::records);
  const value empty = vm.new_array();
  vm.slot(observer, observer_slot::records) = empty;
  page_of(vm).drop_records(as_int(vm.slot(observer, observer_slot::id)));
  return taken;
}

constexpr value construct_observer(native_call& call) {
  machine& vm = call.vm;
  if (!is_callback(vm, call[0])) return undefined;
  const value records = vm.new_array();
  const value observer =
      new_host_object(vm, brand::observer, table_id::observer_prototype, undefined, records, vm.new_record());
  const int id = page_of(vm).create_observer(step_callback(vm, host_step::run_observer, call[0], observer, call[0]));
  vm.slot(observer, observer_slot::id) = integer(id);
  return as_constructed(call, observer);
}

/// `host_step::run_observer`: (function)
constexpr value run_observer(native_call& call) {
  machine& vm = call.vm;
  end_registrations(vm, call.self(), [&](value each) { return (interests_of(vm, each) & in_removed_subtree) != 0; });
  return call.invoke(native_call::finish, call[0], call.self(), take_records_of(vm, call.self()), call.self());
}

constexpr value observe(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on(call, brand::observer)) return undefined;
  if (brand_of(vm, call[0]) != brand::node) return throw_bad_argument(vm, "this is not a node");
  const auto is_given = [&](const char* name) { return option(vm, call[1], name) != undefined; };
  const auto wish = [&](const char* name, interest meaning, bool by_default = false) {
    return (is_given(name) ? has_flag(vm, call[1], name) : by_default) ? meaning : 0;
  };
  const int interests =
      wish("childList", in_child_list) | wish("subtree", in_subtree) | wish("attributeOldValue", in_old_attribute) |
      wish("attributes", in_attributes, is_given("attributeOldValue") || is_given("attributeFilter")) |
      wish("characterData", in_character_data, is_given("characterDataOldValue")) |
      wish("characterDataOldValue", in_old_data);
  if ((interests & (in_child_list | in_attributes | in_character_data)) == 0 ||
      ((interests & in_attributes) == 0 && ((interests & in_old_attribute) != 0 || is_given("attributeFilter"))) ||
      (interests & (in_character_data | in_old_data)) == in_old_data)
    return throw_bad_argument(vm, "these options observe nothing, or contradict each other");

  value filter = undefined;
  if (const value given = option(vm, call[1], "attributeFilter"); given != undefined) {
    if (!vm.is(given, object_kind::array)) return vm.refuse("an attributeFilter that is not an array");
    filter = vm.new_record();
    for (const value name : slots_of(vm, given)) vm.push_slot(filter, vm.to_string(name));
  }
  end_registrations(vm, call.self(), [&](value each) { return vm.slot(each, registration_slot::node) == call[0]; });
  add_registration(vm, call.self(), call[0], interests, filter);
  return undefined;
}

constexpr value take_records(native_call& call) {
  return is_called_on(call, brand::observer) ? take_records_of(call.vm, call.self()) : undefined;
}

constexpr value disconnect(native_call& call) {
  if (take_records(call) != undefined) end_registrations(call.vm, call.self(), [](value /*each*/) { return true; });
  return undefined;
}

inline constexpr member observer_members[] = {method("observe", observe, 1), method("disconnect", disconnect),
                                              method("takeRecords", take_records),
                                              link_to("constructor", table_id::observer)};
inline constexpr table observer_prototype_table{.id = table_id::observer_prototype,
                                                .name = "MutationObserver.prototype",
                                                .members = observer_members,
                                                .is_real = is_among<real::observer_prototype>};

inline constexpr member observer_statics[] = {constant("prototype", builtin(table_id::observer_prototype))};
inline constexpr table observer_table{.id = table_id::observer,
                                      .name = "MutationObserver",
                                      .members = observer_statics,
                                      .calls = callable::as_constructor,
                                      .function = construct_observer,
                                      .length = 1};

inline constexpr table mutation_record_table{
    .id = table_id::mutation_record, .name = "MutationRecord", .is_real = is_among<real::mutation_record>};

} // namespace ctloop::detail::js
