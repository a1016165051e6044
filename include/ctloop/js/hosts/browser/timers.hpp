// A window's timers.
#pragma once
#include <ctloop/js/hosts/clocks/arithmetic.hpp>

namespace ctloop::detail::js {

/// A script's timers count from 1. The loop's also count the timeouts of idle callbacks, which a script never sees.
class timer_numbers {
public:
  constexpr explicit timer_numbers(machine& running) : vm(running), hidden_ids(vm.overlay_of(owner)) {}

  /// The loop has just made a timer of its own. Its id is known once the script's next timer has one.
  constexpr void skip_one() { vm.push_slot(vm.state_of(owner), undefined); }

  constexpr int number_of_new(int id) {
    newest_id() = integer(id);
    for (int i = count() - 1, before = id - 1; i >= 0 && vm.slot(hidden_ids, i) == undefined; --i)
      vm.slot(hidden_ids, i) = integer(before--);
    return id - count() + 1;
  }

  /// `none` if the number is past all that were given.
  constexpr int id_of(int number) {
    int id = number - 1;
    for (int i = 0; i < count() && id <= as_int(newest_id()); ++i, vm.spend(1))
      if (const value skipped = vm.slot(hidden_ids, i); skipped != undefined && as_int(skipped) <= id) ++id;
    return id <= as_int(newest_id()) ? id : none;
  }

private:
  static constexpr value owner = builtin(table_id::idle_deadline);

  machine& vm;
  value hidden_ids;

  /// It is in a cell that `reachable` does not follow, so that a timer that sets itself again repeats a state.
  constexpr value& newest_id() {
    if (state_slot(vm, table_id::scheduler, 0) == undefined) {
      const int cell = vm.to_handle(integer(none));
      state_slot(vm, table_id::scheduler, 0) = integer(cell);
    }
    return vm.cells[as_int(state_slot(vm, table_id::scheduler, 0))];
  }

  [[nodiscard]] constexpr int count() const { return hidden_ids == hole ? 0 : vm.slot_count(hidden_ids); }
};

/// setTimeout and setInterval; the variant says whether it repeats.
constexpr value set_window_timer(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_window(call)) return undefined;
  if (call.count == 0) return throw_bad_argument(vm, "there is no callback");
  const bool has_function = vm.is_callable(call[0]);
  // Anything else is run as source text, and that of the other primitives does nothing.
  if (!has_function && (is_object(call[0]) || is_string(call[0]) || is_symbol(call[0])))
    return vm.refuse("a timer whose callback is source text");
  if (converts_delay(call)) return call.pending;
  const value delay = clock_arithmetic{vm}.delay(call[1]);
  if (vm.failed()) return undefined;
  const callback work = vm.callback_for(has_function ? call[0] : builtin(table_id::function_prototype),
                                        builtin(table_id::global), call.arguments(2));
  const int id = vm.loop.set_timer(work, is_finite(delay) ? as_double(delay) : 0, call.variant<bool>());
  return integer(timer_numbers{vm}.number_of_new(id));
}

constexpr value clear_window_timer(native_call& call) {
  machine& vm = call.vm;
  if (!is_called_on_window(call)) return undefined;
  if (call.converts(hint::number, 0, 0)) return call.pending;
  const int number = to_int32(vm.to_number(call[0]));
  if (const int id = number > 0 ? timer_numbers{vm}.id_of(number) : none; id != none) vm.loop.clear_timer(id);
  return undefined;
}

} // namespace ctloop::detail::js
