// Operators on clock values. Sums, differences and multiples stay symbolic, a comparison asks the schedule, and
// anything else needs the exact number, which only a steady runtime has.
#pragma once
#include <ctloop/js/hosts/clocks/deadlines.hpp>
#include <ctloop/js/numbers/rounding.hpp>

namespace ctloop::detail::js {

class clock_arithmetic {
public:
  constexpr explicit clock_arithmetic(machine& running) : vm(running) {}

  /// The comparison ends a loop that does nothing else, and goes on while the time has not come.
  bool only_waits = false;

  /// Whether `left < right` holds until some time comes, and no longer.
  [[nodiscard]] constexpr bool is_overtaking(value left, value right) const {
    return newest_reading(left) > newest_reading(right) && vm.clocks[left].to.serial == newest_reading(left);
  }

  /// At least one side is a clock value.
  constexpr value apply(op code, value left, value right) {
    if (code == op::add && (is_string(left) || is_string(right))) {
      const value head = vm.to_string(left);
      return vm.join(head, vm.to_string(right));
    }
    if (!is_clock(left)) left = vm.to_number(left);
    if (!is_clock(right)) right = vm.to_number(right);
    if (left == nan_value || right == nan_value) return on_numbers(code, nan_value, nan_value);
    const bool has_unknown = vm.clocks.is_unknown(left) || vm.clocks.is_unknown(right);
    if (const value symbolic = has_unknown ? on_unknown(code, left, right) : on_symbols(code, left, right);
        symbolic != hole)
      return symbolic;
    const value exact = vm.to_number(left);
    return on_numbers(code, exact, vm.to_number(right));
  }

  /// Gives the value its number, where the runtime has one.
  constexpr value make(clock_value time) {
    if (time.to.serial == time.from.serial) return time.offset;
    time.known = hole;
    if (vm.loop.model->is_steady && time.from.serial != none && time.to.serial != none) {
      const long long passed = static_cast<long long>(time.to.moment) - static_cast<long long>(time.from.moment);
      const long long counted = time.part == clock_part::whole     ? passed
                                : time.part == clock_part::seconds ? passed - passed % 1000
                                                                   : passed % 1000;
      time.known = add(scaled(number(static_cast<double>(counted)), time.scale), time.offset);
    }
    return vm.clocks.add(time);
  }

  /// `later - earlier`, or `hole`.
  constexpr value difference(value later, value earlier) {
    if (!is_clock(earlier)) return shifted(later, negate(earlier));
    const clock_value taken = vm.clocks[earlier];
    if (taken.part != clock_part::whole) return hole;
    if (!is_clock(later)) {
      if (!is_finite(later)) return hole;
      return make({taken.from, taken.to, taken.scale, subtract(later, taken.offset), hole, taken.source, taken.part});
    }
    clock_value time = vm.clocks[later];
    if (time.part != taken.part || time.scale != taken.scale || time.from.serial != taken.from.serial ||
        time.source != taken.source)
      return hole;
    time.from = taken.to;
    time.offset = subtract(time.offset, taken.offset);
    return make(time);
  }

  /// The greatest whole number that a growing time has reached, or has `strictly` passed; or else `hole`.
  constexpr value whole_below(value time, bool strictly = false) {
    const clock_value span = vm.clocks[time];
    if (span.part != clock_part::whole || span.from.serial == none || span.to.serial < span.from.serial) return hole;
    value reached = subtract(round_down(span.offset), integer(1));
    // The step doubles until it overshoots, and then halves.
    bool is_growing = true;
    for (double step = 1; step >= 1; step = is_growing ? step * 2 : step / 2) {
      const value next = add(reached, number(step));
      const value is_reached = step > longest_wait ? hole : exceeds(time, next, strictly);
      if (is_reached == hole) return hole;
      if (is_reached == true_value) reached = next;
      is_growing = is_growing && is_reached == true_value;
    }
    return reached;
  }

  /// A timer's delay as a number. One that is counted on `Date.now()` is whole, so each value that it may have can be
  /// tried.
  constexpr value delay(value given) {
    if (!is_clock(given) || vm.clocks[given].known != hole) return vm.to_number(given);
    const clock_value time = vm.clocks[given];
    if (time.source != clock_source::date || time.scale != integer(1) || !is_int(time.offset) ||
        time.from.serial == none)
      return vm.to_number(given);
    const bool is_growing = time.to.serial > time.from.serial;
    const value whole = whole_below(is_growing ? given : difference(integer(0), given));
    return whole == hole ? vm.to_number(given) : is_growing ? whole : negate(whole);
  }

private:
  static constexpr double longest_wait = 1e11;

  machine& vm;

  [[nodiscard]] constexpr int newest_reading(value v) const {
    if (!is_clock(v)) return none;
    const clock_value& time = vm.clocks[v];
    return time.to.serial > time.from.serial ? time.to.serial : time.from.serial;
  }

  /// A script that divides by 1000 gets just what a division gives.
  static constexpr value scaled(value milliseconds, value scale) {
    return as_double(scale) < 1 ? divide(milliseconds, divide(integer(1), scale)) : multiply(milliseconds, scale);
  }

  /// All that is known of an unknown number is its lower bound. No result has a higher one, so that the bound still
  /// holds when the passes of a loop are skipped.
  constexpr value on_unknown(op code, value left, value right) {
    const bool is_left = vm.clocks.is_unknown(left);
    const clock_value unknown = vm.clocks[is_left ? left : right];
    const value other = is_left ? right : left;
    const bool is_exact = !is_clock(other);
    if (is_exact && !is_finite(other)) return hole;
    const double least = as_double(unknown.offset);
    const double constant = is_exact ? as_double(other) : infinity;
    const auto result = [&](bool has_bound) {
      return vm.clocks.unknown_number(unknown.scale, has_bound && least >= 0 ? integer(0) : number(-infinity));
    };
    switch (code) {
    case op::add: return result(is_exact && constant >= 0);
    case op::subtract: return result(false);
    case op::multiply: return result(is_exact && constant >= 0);
    case op::divide: return is_left && is_exact && constant > 0 ? result(true) : hole;
    case op::loosely_equal:
    case op::strictly_equal: return least > constant ? false_value : hole;
    case op::greater:
    case op::at_least:
    case op::less:
    case op::at_most: {
      const bool asks_if_above = is_left == (code == op::greater || code == op::at_least);
      const bool tie_agrees = asks_if_above == (code == op::at_least || code == op::at_most);
      return least > constant || (least == constant && tie_agrees) ? boolean(asks_if_above) : hole;
    }
    default: return hole;
    }
  }

  constexpr value on_symbols(op code, value left, value right) {
    switch (code) {
    case op::add:
      if (is_clock(left) && is_clock(right)) return sum(vm.clocks[left], vm.clocks[right]);
      return is_clock(left) ? shifted(left, right) : shifted(right, left);
    case op::subtract: return difference(left, right);
    case op::multiply: return is_clock(left) ? stretched(left, right, multiply) : stretched(right, left, multiply);
    case op::divide: return is_clock(left) ? stretched(left, right, divide) : hole;
    case op::greater: return exceeds(left, right, true);
    case op::at_least: return exceeds(left, right, false);
    case op::less: return exceeds(right, left, true);
    case op::at_most: return exceeds(right, left, false);
    case op::loosely_equal:
    case op::strictly_equal: return is_clock(left) ? equals(left, right) : equals(right, left);
    default: return hole;
    }
  }

  constexpr value on_numbers(op code, value a, value b) {
    const bool are_ordered = a != nan_value && b != nan_value;
    switch (code) {
    case op::add: return add(a, b);
    case op::subtract: return subtract(a, b);
    case op::multiply: return multiply(a, b);
    case op::divide: return divide(a, b);
    case op::modulo: return modulo(a, b);
    case op::less: return boolean(are_ordered && as_double(a) < as_double(b));
    case op::greater: return boolean(are_ordered && as_double(a) > as_double(b));
    case op::at_most: return boolean(are_ordered && as_double(a) <= as_double(b));
    case op::at_least: return boolean(are_ordered && as_double(a) >= as_double(b));
    case op::loosely_equal:
    case op::strictly_equal: return boolean(strictly_equal(a, b));
    default: return vm.refuse("this operator on a clock value");
    }
  }

  constexpr value shifted(value reading, value by) {
    clock_value time = vm.clocks[reading];
    if (!is_finite(by)) return hole;
    time.offset = add(time.offset, by);
    return make(time);
  }

  constexpr value stretched(value reading, value factor, value (*operation)(value, value)) {
    if (is_clock(factor) || as_double(factor) < 1e-12 || as_double(factor) > 1e12) return hole;
    clock_value time = vm.clocks[reading];
    time.scale = operation(time.scale, factor);
    time.offset = operation(time.offset, factor);
    return as_double(time.scale) < 1e-15 || as_double(time.scale) > 1e15 ? hole : make(time);
  }

  /// The two parts of one `process.hrtime()`, once they have the same unit, make a whole.
  constexpr value sum(clock_value time, clock_value other) {
    const bool are_halves = (time.part == clock_part::seconds && other.part == clock_part::nanoseconds) ||
                            (time.part == clock_part::nanoseconds && other.part == clock_part::seconds);
    if (!are_halves || time.to.serial != other.to.serial || time.from.serial != other.from.serial ||
        magnitude(as_double(time.scale) / as_double(other.scale) - 1) > 1e-12)
      return hole;
    time.part = clock_part::whole;
    time.offset = add(time.offset, other.offset);
    return make(time);
  }

  /// `left > right`, or `>=`.
  constexpr value exceeds(value left, value right, bool strictly) {
    if (!is_clock(left)) {
      const value opposite = exceeds(right, left, !strictly);
      return opposite == hole ? hole : boolean(opposite == false_value);
    }
    if (!is_clock(right) && !is_finite(right)) return boolean(has_minus_sign(right));
    const value gap = difference(left, right);
    if (gap == hole) return hole;
    if (!is_clock(gap)) return boolean(strictly ? as_double(gap) > 0 : as_double(gap) >= 0);

    const clock_value time = vm.clocks[gap];
    if (time.part != clock_part::whole) return hole;
    if (time.from.serial == none) return vm.clocks.is_positive(gap) ? true_value : hole;
    if (time.to.serial == none) return vm.clocks.is_positive(difference(integer(0), gap)) ? false_value : hole;
    const double needed = as_double(divide(negate(time.offset), time.scale));
    if (time.to.serial > time.from.serial) return has_lasted(time.from, time.to, time.source, needed, strictly);
    const value opposite = has_lasted(time.to, time.from, time.source, -needed, !strictly);
    return opposite == hole ? hole : boolean(opposite == false_value);
  }

  /// Whether more than `needed` milliseconds, or just as many, lie between two readings.
  constexpr value has_lasted(clock_reading start, clock_reading end, clock_source source, double needed,
                             bool strictly) {
    // Browsers round `performance.now()`.
    const bool is_fine = source == clock_source::frame || (source != clock_source::date && vm.is_node());
    if (needed < 0 || (needed == 0 && (is_fine || !strictly))) return true_value;
    // A frame's time is when it was due, which the loop does not know.
    if (needed > longest_wait || source == clock_source::frame) return hole;
    const auto whole = static_cast<long long>(needed + 1e-7);
    const bool must_pass_it = strictly || needed > static_cast<double>(whole) + 1e-7;
    return boolean(has_reached(vm, end, {start, whole + (must_pass_it ? 1 : 0), must_pass_it || !is_fine}, only_waits));
  }

  /// Only whether the clock has moved at all is a question that a script may ask.
  constexpr value equals(value reading, value other) {
    const value gap = difference(reading, other);
    if (gap == hole || !is_clock(gap)) return gap == hole ? hole : boolean(as_double(gap) == 0);
    if (vm.clocks.is_positive(gap)) return false_value;
    const clock_value time = vm.clocks[gap];
    if (time.part != clock_part::whole || time.from.serial == none || time.to.serial == none ||
        as_double(time.offset) != 0)
      return hole;
    const bool is_forward = time.to.serial > time.from.serial;
    return boolean(has_lasted(is_forward ? time.from : time.to, is_forward ? time.to : time.from, time.source, 0,
                              true) == false_value);
  }
};

/// `host_hook::clock_operator`
constexpr value apply_clock_operator(native_call& call) {
  const auto code = static_cast<op>(as_int(call[2]));
  clock_arithmetic arithmetic{call.vm};
  arithmetic.only_waits = (code == op::less || code == op::at_most) && arithmetic.is_overtaking(call[0], call[1]) &&
                          tests_empty_loop(call.vm);
  return arithmetic.apply(code, call[0], call[1]);
}

/// `host_hook::clock_rounding`. A time in units of 10 ms or more has few values, and the schedule is asked which.
constexpr value round_clock_value(native_call& call) {
  machine& vm = call.vm;
  const clock_value time = vm.clocks[call[0]];
  const int direction = as_int(call[1]);
  if (time.part == clock_part::unknown) return vm.clocks.unknown_number(time.scale, round_down(time.offset));
  if (time.known == hole && as_double(time.scale) <= 0.1 && as_double(time.offset) >= 0) {
    clock_arithmetic arithmetic{vm};
    const value moved = direction == 0 ? arithmetic.apply(op::add, call[0], number(0.5)) : call[0];
    if (const value below = arithmetic.whole_below(moved, direction > 0); below != hole)
      return direction > 0 ? add(below, integer(1)) : below;
  }
  const value exact = vm.to_number(call[0]);
  return vm.failed()     ? undefined
         : direction < 0 ? round_down(exact)
         : direction > 0 ? round_up(exact)
                         : round_to_nearest(exact);
}

} // namespace ctloop::detail::js
