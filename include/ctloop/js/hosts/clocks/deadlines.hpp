// How a script's questions about its clocks become questions to the schedule, and how a wait that spins ends.
#pragma once
#include <ctloop/js/hosts/host_object.hpp>

namespace ctloop::detail::js {

/// It grows with whatever may have the loop look at its clock: a callback, a wait, a line, or any new object, since
/// each request to the loop makes one.
constexpr int stretch_of(const machine& vm) {
  return vm.loop.callbacks_run + vm.loop.delays_passed + vm.loop.lines_printed + vm.objects.size;
}

constexpr clock_values& clocks_of_this_callback(machine& vm) {
  if (vm.clocks.callback != vm.loop.callbacks_run) vm.clocks.forget_waits(vm.loop.callbacks_run);
  return vm.clocks;
}

constexpr value read_script_clock(machine& vm, clock_source source) {
  vm.clock_was_read = true;
  const clock_reading now{vm.loop.read_clock(), vm.clocks.all.size, stretch_of(vm)};
  return vm.clocks.add({now, clock_origin, integer(1), integer(0), hole, source, clock_part::whole});
}

/// The loop's clock counts whole milliseconds. When it says that just the deadline has come, the script's may not have
/// got there yet; and a coarse one may be there a millisecond sooner.
constexpr bool is_past(schedule& clock, instant now, const clock_deadline& deadline) {
  const instant due = deadline.start.moment + deadline.milliseconds;
  if (clock.precedes(due, now)) return clock.precedes(due + 1, now) || !clock.takes(detour::clock_out_of_phase);
  return deadline.is_coarse && clock.precedes(due, now + 1) && clock.takes(detour::clock_out_of_phase);
}

/// Whether the operator that called the hook is the test of a loop that has no body and no other way out.
constexpr bool tests_empty_loop(const machine& vm) {
  const frame& own = vm.frames[vm.frames.size - 2];
  const buffer<word>& code = vm.script.code;
  int at = own.pc;
  for (const op wanted : {op::jump_if_false, op::loop}) {
    while (op_of(code[at]) == op::nothing) ++at;
    if (op_of(code[at++]) != wanted) return false;
  }
  for (int before = operand_of(code[at - 1]); before < own.pc; ++before)
    if (op_of(code[before]) >= op::jump && op_of(code[before]) <= op::jump_if_hole) return false;
  return true;
}

/// Whether the script's clock has reached the deadline at this reading. If not, the script may be waiting for it.
/// One that `only_waits` for a deadline that it has just set gains nothing by being there early, so that is not tried.
constexpr bool has_reached(machine& vm, clock_reading now, const clock_deadline& deadline, bool only_waits) {
  clock_values& clocks = clocks_of_this_callback(vm);
  schedule& clock = *vm.loop.clock;
  const clock_deadline& reached = clocks.reached;
  if (reached.start.serial == deadline.start.serial && reached.milliseconds >= deadline.milliseconds &&
      now.stretch >= reached.start.stretch)
    return true;
  const bool must_wait = only_waits && clocks.passes < 2 && deadline.start.stretch == stretch_of(vm);
  if (!must_wait && is_past(clock, now.moment, deadline)) return true;

  const instant due = deadline.start.moment + deadline.milliseconds;
  if (!clocks.awaited.is_set() || !clock.precedes(clocks.awaited.start.moment + clocks.awaited.milliseconds, due)) {
    clocks.awaited = deadline;
    vm.loop.await_clock(due + (clock.is_steady() ? 0 : 1));
  }
  return false;
}

/// By halving, since a schedule only answers yes or no.
constexpr long long milliseconds_until(host& loop, instant end, long long most) {
  const instant now = loop.read_clock();
  long long least = 0;
  while (least < most) {
    const long long middle = (least + most) / 2;
    if (loop.clock->precedes(end, now + middle)) {
      most = middle;
    } else {
      least = middle + 1;
    }
  }
  return least;
}

constexpr void block_until(machine& vm, const clock_deadline& deadline) {
  host& loop = vm.loop;
  const long long length = deadline.milliseconds - (deadline.is_coarse && !loop.clock->is_steady() ? 1 : 0);
  const instant end = deadline.start.moment + length;
  if (deadline.start.stretch == stretch_of(vm)) {
    loop.block_for(length);
  } else if (loop.model->node.sleeps_by_cached_clock) {
    loop.block_for(milliseconds_until(loop, end, length)); // This loop needs to know for how long.
  } else {
    loop.clock->spend_until(end);
  }
  ++loop.delays_passed;
}

/// The variables that the code which called the hook can name.
constexpr buffer<value*> variables_in_scope(machine& vm) {
  buffer<value*> found;
  const auto add = [&](value& place) { found.push(kind_of(place) == kind::box ? &vm.cells[index_of(place)] : &place); };
  const frame& own = vm.frames[vm.frames.size - 2];
  for (int i = 2; i < vm.code_of(own.callee).slot_count; ++i) add(vm.stack[own.base + i]);
  for (int i = static_cast<int>(closure_slot::first_capture); i < vm.slot_count(own.callee); ++i)
    add(vm.slot(own.callee, i));
  for (const value owner : {machine::module_variables, vm.overlay_of(builtin(table_id::global))})
    for (int i = owner == hole ? none : vm.at(owner).first_property; i != none; i = vm.properties[i].next)
      add(vm.properties[i].content);
  return found;
}

constexpr void note_variables(machine& vm) {
  buffer<value> contents;
  for (const value* variable : variables_in_scope(vm)) contents.push(*variable);
  const value record = vm.new_record();
  for (const value content : contents) vm.push_slot(record, content);
  vm.clocks.variables = vm.to_handle(record);
}

/// A wait that counts its passes goes on with an unknown count, and so changes nothing any more.
constexpr void forget_counters(machine& vm) {
  const value name = vm.string("the number of passes of a loop that waits for the clock");
  const value before = vm.from_handle(vm.clocks.variables);
  const buffer<value*> variables = variables_in_scope(vm);
  for (int i = 0; i < variables.size && variables.size == vm.slot_count(before); ++i)
    if (value& now = *variables[i]; is_number(now) && is_finite(now) && now != vm.slot(before, i))
      now = vm.clocks.unknown_number(name);
}

/// `host_hook::clock_loop`. A pass that changed nothing but clock values will repeat until its deadline, so the clock
/// goes straight there.
constexpr value end_pass_of_clock_loop(native_call& call) {
  constexpr int most_passes = 200;
  machine& vm = call.vm;
  clock_values& clocks = clocks_of_this_callback(vm);
  const clock_deadline awaited = clocks.awaited;
  const bool only_waits = call[1] == true_value;
  clocks.awaited = {};
  if (!only_waits && !awaited.is_set()) return undefined;
  if (++clocks.passes > most_passes) return vm.refuse("a loop whose number of passes depends on the clock");
  if (clocks.passes == most_passes - 5) note_variables(vm);
  if (clocks.passes == most_passes - 4) forget_counters(vm);
  const bool is_there = clocks.reached.start.serial == awaited.start.serial && //
                        clocks.reached.milliseconds >= awaited.milliseconds;
  if (!only_waits || !awaited.is_set() || is_there) return undefined;
  block_until(vm, awaited);
  clocks.reached = awaited;
  clocks.reached.start = {instant{}, awaited.start.serial, stretch_of(vm)};
  clocks.passes = 0;
  return undefined;
}

} // namespace ctloop::detail::js
