// Operators on clock values. Sums, differences and multiples stay symbolic, a comparison asks the schedule, and
// anything else needs the exact number, which only a steady runtime has.
#pragma once
#include <ctloop/js/hosts/clocks/deadlines.hpp>

namespace ctloop::detail::js {

class clock_arithmetic {
public:
  constexpr explicit clock_arithmetic(machine& running) : vm(running) {}

  /// At least one side is a clock value.
  constexpr value apply(op code, value left, value right) {
    if (code == op::add && (is_string(left) || is_string(right))) {
      const value head = vm.to_string(left);
      return vm.join(head, vm.to_string(right));
    }
    if (!is_clock(left)) left = vm.to_number(left);
    if (!is_clock(right)) right = vm.to_number(right);
    if (left == nan_value || right == nan_value) return on_numbers(code, nan_value, nan_value);
    if (const value symbolic = on_symbols(code, left, right); symbolic != hole) return symbolic;
    const value exact = vm.to_number(left);
    return on_numbers(code, exact, vm.to_number(right));
  }

  /// Gives the value its number, where the runtime has one.
  constexpr value make(clock_value time) {
    if (time.to.serial == time.from.serial) return time.offset;
    time.known = hole;
    if (vm.loop.model->is_steady && time.from.serial != none) {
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
      if (taken.from.serial == none || !is_finite(later)) return hole;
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

private:
  static constexpr double longest_wait = 1e11;

  machine& vm;

  /// A script that divides by 1000 gets just what a division gives.
  static constexpr value scaled(value milliseconds, value scale) {
    return as_double(scale) < 1 ? divide(milliseconds, divide(integer(1), scale)) : multiply(milliseconds, scale);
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
    if (!is_finite(by) || time.part == clock_part::unknown) return hole;
    time.offset = add(time.offset, by);
    return make(time);
  }

  constexpr value stretched(value reading, value factor, value (*operation)(value, value)) {
    if (is_clock(factor) || as_double(factor) < 1e-12 || as_double(factor) > 1e12) return hole;
    clock_value time = vm.clocks[reading];
    if (time.part == clock_part::unknown) return reading;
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
    return boolean(has_reached(vm, end, {start, whole + (must_pass_it ? 1 : 0), must_pass_it || !is_fine}));
  }

  /// Only whether the clock has moved at all is a question that a script may ask.
  constexpr value equals(value reading, value other) {
    const value gap = difference(reading, other);
    if (gap == hole || !is_clock(gap)) return gap == hole ? hole : boolean(as_double(gap) == 0);
    if (vm.clocks.is_positive(gap)) return false_value;
    const clock_value time = vm.clocks[gap];
    if (time.part != clock_part::whole || time.from.serial == none || as_double(time.offset) != 0) return hole;
    const bool is_forward = time.to.serial > time.from.serial;
    return boolean(has_lasted(is_forward ? time.from : time.to, is_forward ? time.to : time.from, time.source, 0,
                              true) == false_value);
  }
};

/// `host_hook::clock_operator`
constexpr value apply_clock_operator(native_call& call) {
  return clock_arithmetic{call.vm}.apply(static_cast<op>(as_int(call[2])), call[0], call[1]);
}

} // namespace ctloop::detail::js
