// Sorting. A script can see in which order its comparator is called, and that differs between engines.
//
// On short arrays Node 11 to 24 find the first run and then insert by bisection, and so do we. Elsewhere we then make
// sure that the method cannot have mattered: the comparator changed nothing, and is a consistent order.
#pragma once
#include <ctloop/js/builtins/array_changes.hpp>
#include <ctloop/js/builtins/plain_text.hpp>
#include <ctloop/js/interpreter/reachable.hpp>

namespace ctloop::detail::js {

/// Node 10 is stable only up to this length.
inline constexpr int old_insertion_sort_length = 10;
inline constexpr engine_set sorts_as_we_do = on_node_from(11) & ~on_node_from(26);
/// From this length on, those merge runs.
inline constexpr int merge_sort_length = 64;

constexpr bool may_reorder_ties(machine& vm, int count) {
  return count > old_insertion_sort_length && !vm.runs_on(since_node(11));
}

/// Without a comparator: a merge sort by text.
constexpr void sort_by_text(machine& vm, value items) {
  struct keyed {
    value key;
    value item;
  };
  const int count = vm.slot_count(items);
  buffer<keyed> from;
  for (int i = 0; i < count && afford(vm, turns_to_allocate); ++i)
    from.push({plain_text(vm, vm.slot(items, i)), vm.slot(items, i)});
  buffer<keyed> to = from;
  const auto precedes = [&](int a, int b) {
    vm.spend(vm.view(from[a].key).size / 4);
    return compare(vm.view(from[a].key), vm.view(from[b].key)) < 0;
  };
  for (int width = 1; width < count && !vm.failed(); width *= 2, from.swap(to))
    for (int start = 0; start < count; start += 2 * width) {
      const int middle = start + width < count ? start + width : count;
      const int end = middle + width < count ? middle + width : count;
      for (int left = start, right = middle, i = start; i < end && afford(vm, 3); ++i)
        to[i] = left == middle || (right < end && precedes(right, left)) ? from[right++] : from[left++];
    }
  for (int i = 0; i < count && !vm.failed(); ++i) {
    vm.slot(items, i) = from[i].item;
    if (i > 0 && from[i].key == from[i - 1].key && from[i].item != from[i - 1].item && may_reorder_ties(vm, count))
      vm.refuse("the order of equal elements in Node 10's sort");
  }
}

class sorter {
public:
  constexpr explicit sorter(native_call& running) : call(running), vm(running.vm) {}

  constexpr value run() {
    if (call.stage == start) return begin();
    if (call.threw) return effects == undefined ? vm.throw_value(call.result) : refuse_comparator("that throws");
    const value answer = vm.to_number(call.result);
    const int order = answer == nan_value || as_double(answer) == 0 ? 0 : as_double(answer) < 0 ? -1 : 1;
    if (call.stage == in_run) return extend_run(order);
    if (call.stage != bisecting) return check_pair(order);
    (order < 0 ? high : low) = integer(middle() + (order < 0 ? 0 : 1));
    return bisect();
  }

private:
  enum : int { start, in_run, bisecting, checking, checking_reverse };

  native_call& call;
  machine& vm;
  value& target = call.local(0);
  value& items = call.local(1);   ///< The elements, without gaps and undefined.
  value& length = call.local(2);  ///< With them.
  value& present = call.local(3); ///< Without gaps.
  value& effects = call.local(4); ///< See `summarize_effects`. Undefined if the calls are just the engine's.
  value& next = call.local(5);    ///< The items before this one are in order.
  value& low = call.local(6);
  value& high = call.local(7);
  value& descends = call.local(8);

  constexpr int count() { return vm.slot_count(items); }
  constexpr int middle() { return (as_int(low) + as_int(high)) / 2; }
  constexpr value& item(int index) { return vm.slot(items, index); }
  constexpr value ask(int stage, int a, int b) { return call.try_invoke(stage, call[0], undefined, item(a), item(b)); }
  constexpr value refuse_comparator(const char* fault) {
    return vm.refuse("the order in which this engine's sort calls a comparator ", fault);
  }

  /// The variant is 1 for `toSorted`.
  constexpr value begin() {
    if (call[0] != undefined && !vm.is_callable(call[0])) return vm.throw_type_error("the comparator is no function");
    const bool copies = call.variant() == 1;
    if (!copies && !may_change_array(call, false)) return undefined;
    length = integer(length_of(vm, call.self()));
    target = copies ? vm.new_array() : call.self();
    items = vm.new_record();
    int found = 0;
    for (int i = 0; i < as_int(length) && afford(vm, 4); ++i) {
      const value element = element_of(vm, call.self(), i);
      if (copies || element != hole) ++found;
      if (or_undefined(element) != undefined) vm.push_slot(items, element);
    }
    present = integer(found);
    if (vm.failed() || count() < 2) return finish();
    if (call[0] == undefined) return sort_by_text(vm, items), finish();
    if (count() > limits::sorted_by_comparator)
      return vm.refuse_as(refusal_cause::too_large, limits::sorted_by_comparator,
                          " elements in a sort with a comparator");
    if (count() >= merge_sort_length || !vm.runs_on(sorts_as_we_do)) effects = summarize_effects();
    next = integer(1);
    return ask(in_run, 1, 0);
  }

  constexpr value extend_run(int order) {
    if (next == integer(1)) {
      descends = boolean(order < 0);
      if (has_had_effects()) return undefined;
    }
    if (boolean(order < 0) == descends && as_int(next = integer(as_int(next) + 1)) < count())
      return ask(in_run, as_int(next), as_int(next) - 1);
    if (descends == true_value) reverse_slots(vm, items, as_int(next));
    low = integer(0);
    high = next;
    return bisect();
  }

  constexpr value bisect() {
    if (low == high) {
      const value moved = item(as_int(next));
      for (int i = as_int(next); i > as_int(low); --i) item(i) = item(i - 1);
      vm.spend(as_int(next) - as_int(low));
      item(as_int(low)) = moved;
      low = integer(0);
      high = next = integer(as_int(next) + 1);
    }
    if (as_int(next) < count()) return ask(bisecting, as_int(next), middle());
    if (effects == undefined) return finish();
    next = integer(1);
    low = high = integer(0);
    return ask(checking, 0, 1);
  }

  /// Compares each item, `next`, both ways with each before it, `low`. Its equals begin at `high`.
  constexpr value check_pair(int order) {
    const int earlier = as_int(low);
    const bool is_same = item(earlier) == item(as_int(next));
    if (call.stage == checking && earlier + 1 == as_int(next) && order != 0 && !is_same) high = next;
    const int expected = earlier >= as_int(high) ? 0 : call.stage == checking ? -1 : 1;
    if (!is_same && order != expected) return refuse_comparator("that is not a consistent order");
    if (!is_same && order == 0 && may_reorder_ties(vm, count()))
      return vm.refuse("the order of equal elements in Node 10's sort");
    if (call.stage == checking) return ask(checking_reverse, as_int(next), earlier);
    low = earlier > 0 ? integer(earlier - 1) : next;
    if (earlier == 0) next = integer(as_int(next) + 1);
    if (as_int(next) < count()) return ask(checking, as_int(low), as_int(next));
    return has_had_effects() ? undefined : finish();
  }

  /// A hash of all that a comparator could change.
  constexpr value summarize_effects() {
    if (!afford(vm, (vm.objects.size + vm.cells.size) / 4)) return undefined;
    reachable state(vm);
    state.add(call[0]);
    state.add(call.self());
    state.finish();
    buffer<waiting_callback> waiting;
    vm.loop.list_waiting(waiting);
    state.hash.add(waiting.size);
    state.hash.add(vm.loop.lines_printed);
    state.hash.add(vm.promise_store.count());
    vm.spend(4LL * state.visited + waiting.size);
    return number(static_cast<double>(state.hash.value >> 11));
  }

  constexpr bool has_had_effects() {
    if (effects != undefined && effects != summarize_effects()) refuse_comparator("that has side effects");
    return vm.failed();
  }

  constexpr value finish() {
    if (!vm.at(target).is_extensible || (target == call.self() && vm.slot_count(target) != as_int(length)))
      return refuse_builtin(call, " on an array that changes meanwhile");
    if (!afford(vm, as_int(length))) return undefined;
    vm.resize_slots(target, as_int(length));
    for (int i = 0; i < as_int(length); ++i)
      vm.slot(target, i) = i < count() ? item(i) : i < as_int(present) ? undefined : hole;
    return target;
  }
};

constexpr value array_sort(native_call& call) { return sorter(call).run(); }

} // namespace ctloop::detail::js
