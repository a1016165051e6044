// IEEE arithmetic on number values. Overflow, division by zero and NaN are not constant expressions, so each
// operation finds those cases first.
#pragma once
#include <ctloop/js/runtime/value.hpp>

namespace ctloop::detail::js {

constexpr double magnitude(double x) { return x < 0 ? -x : x; }
constexpr bool is_finite(value v) { return v != nan_value && magnitude(as_double(v)) != infinity; }
/// True for -0 as well.
constexpr bool has_minus_sign(value v) { return static_cast<word>(v) < 0; }
constexpr value signed_infinity(bool negative) { return number(negative ? -infinity : infinity); }
constexpr value signed_zero(bool negative) { return negative ? negative_zero : integer(0); }

constexpr value negate(value v) { return v == nan_value ? v : number(-as_double(v)); }

constexpr value add(value left, value right) {
  if (left == nan_value || right == nan_value) return nan_value;
  const double a = as_double(left);
  const double b = as_double(right);
  if (magnitude(a) < 0x1p1022 && magnitude(b) < 0x1p1022) return number(a + b);
  if (!is_finite(left)) return a == -b ? nan_value : left;
  if (!is_finite(right)) return right;
  const double half = a / 2 + b / 2;
  return magnitude(half) >= 0x1p1023 ? signed_infinity(half < 0) : number(a + b);
}

constexpr value subtract(value left, value right) { return add(left, negate(right)); }

constexpr value multiply(value left, value right) {
  if (left == nan_value || right == nan_value) return nan_value;
  const double a = magnitude(as_double(left));
  const double b = magnitude(as_double(right));
  const double larger = a < b ? b : a;
  const double smaller = a < b ? a : b;
  const bool negative = has_minus_sign(left) != has_minus_sign(right);
  if (larger == infinity) return smaller == 0 ? nan_value : signed_infinity(negative);
  if (larger >= 0x1p511 && smaller > 1 && larger * 0x1p-512 * 0x1p-512 * smaller >= 1) return signed_infinity(negative);
  return number(as_double(left) * as_double(right));
}

constexpr value divide(value left, value right) {
  if (left == nan_value || right == nan_value) return nan_value;
  const double a = magnitude(as_double(left));
  const double b = magnitude(as_double(right));
  const bool negative = has_minus_sign(left) != has_minus_sign(right);
  if (a == b && (a == 0 || a == infinity)) return nan_value;
  if (b == infinity) return signed_zero(negative);
  if (a == infinity || (b < 1 && a >= b * 0x1p512 * 0x1p512)) return signed_infinity(negative);
  return number(as_double(left) / as_double(right));
}

/// `%`, by long division in base 2, where every step is exact.
constexpr value modulo(value left, value right) {
  if (!is_finite(left) || right == nan_value || as_double(right) == 0) return nan_value;
  double rest = magnitude(as_double(left));
  const double divisor = magnitude(as_double(right));
  if (rest < divisor) return left;
  double part = divisor;
  while (part <= rest - part) part *= 2;
  while (rest >= divisor) {
    while (part > rest) part /= 2;
    rest -= part;
  }
  return number(has_minus_sign(left) ? -rest : rest);
}

/// Rounds towards zero.
constexpr value whole_part(value v) {
  if (is_int(v) || v == nan_value || magnitude(as_double(v)) >= 0x1p52) return v;
  const auto whole = static_cast<long long>(as_double(v));
  return whole == 0 ? signed_zero(has_minus_sign(v)) : number(static_cast<double>(whole));
}

constexpr int to_int32(value v) {
  if (is_int(v)) return as_int(v);
  if (!is_finite(v) || magnitude(as_double(v)) >= 0x1p84) return 0; // Its lowest 32 bits are past its precision.
  const double low = magnitude(as_double(v)) < 0x1p62 ? as_double(v) : as_double(modulo(v, number(0x1p32)));
  return static_cast<int>(static_cast<long long>(low));
}

/// `**`. Engines round it differently, so this is `hole` unless the result is exact.
constexpr value exact_power(value base, value exponent) {
  if (same_value_zero(exponent, integer(0))) return integer(1);
  if (base == nan_value || exponent == nan_value) return nan_value;
  if (exponent == integer(1)) return base;
  if (exponent == integer(2)) return multiply(base, base);
  if (!is_int(base) || !is_int(exponent) || as_int(exponent) < -1022 || as_int(exponent) > 1023) return hole;
  const bool is_binary = magnitude(as_double(base)) <= 2;
  if (as_int(exponent) < 0 && !is_binary) return hole;
  value result = integer(1);
  for (int left = as_int(exponent) < 0 ? -as_int(exponent) : as_int(exponent); left > 0; --left) {
    result = multiply(result, base);
    if (!is_binary && magnitude(as_double(result)) >= 0x1p53) return hole;
  }
  return as_int(exponent) < 0 ? divide(integer(1), result) : result;
}

} // namespace ctloop::detail::js
