// Hashes all that some values can reach. Objects are numbered as they are met, so two states that differ only in
// where things were allocated, or in their garbage, hash the same.
#pragma once
#include <ctloop/js/runtime/records.hpp>

namespace ctloop::detail::js {

class reachable {
public:
  fingerprint hash;
  fingerprint clock_values; ///< Their kind goes into `hash`, and the rest here.
  int visited = 0;

  constexpr explicit reachable(machine& running) : vm(running) {
    object_numbers.resize(vm.objects.size, none);
    box_numbers.resize(vm.cells.size, none);
    add(machine::overlays);
    add(machine::module_variables);
  }

  constexpr void add(value v) {
    ++visited;
    const kind is = kind_of(v);
    if (is == kind::clock) return clock_values.add(index_of(v)), hash.add(static_cast<word>(is) << 32);
    if (is != kind::object && is != kind::box) return hash.add(static_cast<word>(v));
    int& number = (is == kind::box ? box_numbers : object_numbers)[index_of(v)];
    if (number == none) number = met.push(v);
    hash.add(static_cast<word>(make_value(is, number)));
  }

  constexpr void add(callback work) {
    hash.add(work.code);
    if (work.code == callback_code::promise_job)
      vm.promise_store.describe_job(work.data, hash, [this](held v) { add(v.content); });
    else if (work.code > callback_code::promise_job && work.data != none)
      add(machine::record_of(work));
  }

  /// Follows everything added so far.
  constexpr void finish() {
    for (; followed < met.size; ++followed) {
      const value v = met[followed];
      if (kind_of(v) == kind::box)
        add(vm.cells[index_of(v)]);
      else
        follow(v);
    }
  }

private:
  machine& vm;
  buffer<int> object_numbers;
  buffer<int> box_numbers;
  buffer<value> met;
  int followed = 0;

  constexpr void follow(value v) {
    const object found = vm.at(v);
    hash.add(static_cast<word>(found.size) << 16 | static_cast<int>(found.is) << 8 | found.element_attributes << 1 |
             (found.is_extensible ? 1 : 0));
    add(found.prototype);
    for (int i = found.first_property; i != none; i = vm.properties[i].next) {
      if (vm.properties[i].key == hole) continue;
      add(vm.properties[i].key);
      add(vm.properties[i].content);
      hash.add(vm.properties[i].attributes);
    }
    const auto add_held = [this](held inner) { add(inner.content); };
    if (found.is == object_kind::promise) return vm.promise_store.describe_promise(vm.promise_id(v), hash, add_held);
    for (int i = 0; i < found.size; ++i) {
      const bool is_resolvers = i == 1 && found.is == object_kind::native_closure &&
                                (vm.slot(v, 0) == builtin(table_id::promise_steps, promise_step::resolve) ||
                                 vm.slot(v, 0) == builtin(table_id::promise_steps, promise_step::reject));
      if (is_resolvers)
        vm.promise_store.describe_resolvers(as_int(vm.slot(v, i)), hash, add_held);
      else
        add(vm.slot(v, i));
    }
  }
};

} // namespace ctloop::detail::js
