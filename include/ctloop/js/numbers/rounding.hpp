// The functions of `Math` that IEEE 754 or ECMA-262 define to the last bit.
#pragma once
#include <ctloop/js/numbers/digits.hpp>

namespace ctloop::detail::js {

constexpr value round_down(value x) {
  const value whole = whole_part(x);
  return whole != x && has_minus_sign(x) ? subtract(whole, integer(1)) : whole;
}

constexpr value round_up(value x) { return negate(round_down(negate(x))); }

/// A half goes towards positive infinity.
constexpr value round_to_nearest(value x) {
  const value below = round_down(x);
  return below == x || as_double(x) < as_double(below) + 0.5 ? below : round_up(x);
}

constexpr value round_to_float(value x) {
  if (!is_finite(x)) return x;
  if (magnitude(as_double(x)) >= 0x1.ffffffp127) return signed_infinity(has_minus_sign(x));
  return number(static_cast<float>(as_double(x)));
}

/// Bit by bit, as by hand. `x` is finite and not negative.
constexpr double square_root(double x) {
  if (x == 0) return x;
  auto [significand, exponent] = binary_form_of(x);
  for (; significand < hidden_bit || exponent % 2 != 0; significand *= 2) --exponent;
  uint64 root = 0;
  uint64 rest = 0;
  for (int shift = 52; shift >= -54; shift -= 2) {
    rest = 4 * rest + (shift >= 0 ? significand >> shift & 3 : 0);
    root *= 2;
    if (rest > 2 * root) rest -= 2 * root++ + 1;
  }
  // `root` has one bit too many, and a square root is never a tie.
  return __builtin_bit_cast(double, (static_cast<uint64>(exponent / 2 - 26 - least_exponent) << 52) + (root + 1) / 2);
}

} // namespace ctloop::detail::js
