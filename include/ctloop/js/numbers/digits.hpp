// Between a positive, finite double and its digits, exactly.
#pragma once
#include <ctloop/js/numbers/arithmetic.hpp>
#include <ctloop/js/numbers/natural.hpp>
#include <ctloop/js/text/text.hpp>

namespace ctloop::detail::js {

inline constexpr uint64 hidden_bit = uint64{1} << 52;
inline constexpr int least_exponent = -1074;

/// `significand` times two to the power `exponent`.
struct binary_form {
  uint64 significand;
  int exponent;
};

constexpr binary_form binary_form_of(double x) {
  const auto bits = __builtin_bit_cast(uint64, x);
  const int biased = static_cast<int>(bits >> 52 & 0x7FF);
  if (biased == 0) return {bits % hidden_bit, least_exponent};
  return {bits % hidden_bit + hidden_bit, biased - 1 + least_exponent};
}

/// The double nearest to a fraction. A tie goes to the even one.
constexpr double nearest_double(natural numerator, natural denominator) {
  if (numerator.is_zero()) return 0;
  int top = numerator.bit_count() - denominator.bit_count();
  numerator.scale(2, -top);
  denominator.scale(2, top);
  if (numerator.compare(denominator) < 0) {
    numerator.multiply_add(2);
    --top;
  }
  if (top > 1023) return infinity;
  if (top < least_exponent - 1) return 0;
  const int exponent = top - 52 < least_exponent ? least_exponent : top - 52;
  uint64 significand = 0;
  for (int place = top; place >= exponent; --place, numerator.multiply_add(2))
    significand = 2 * significand + (numerator.take(denominator) ? 1 : 0);
  if (numerator.take(denominator) && (!numerator.is_zero() || significand % 2 == 1)) ++significand;
  // The hidden bit, and any carry out of it, adds to the exponent's field.
  return __builtin_bit_cast(double, (static_cast<uint64>(exponent - least_exponent) << 52) + significand);
}

/// The number 0.`digits` times ten to the power `point`. Zero has no digits.
struct decimal {
  text_builder digits;
  int point = 0;

  /// Zeros go on for ever at both ends.
  [[nodiscard]] constexpr char16_t digit(int place) const {
    return place >= 0 && place < digits.size ? digits.items[place] : u'0';
  }

  /// Keeps this many digits. A tie goes up, as in `toFixed`.
  constexpr void round_to(int kept) {
    if (kept >= digits.size) return;
    const bool goes_up = digit(kept) >= '5';
    digits.size = kept < 0 ? 0 : kept;
    if (!goes_up) return;
    while (digits.size > 0 && digits.back() == '9') --digits.size;
    if (digits.size > 0) {
      ++digits.back();
    } else {
      digits.push(u'1');
      ++point;
    }
  }
};

constexpr text_builder digits_of(natural whole, unsigned radix) {
  text_builder digits;
  while (!whole.is_zero()) digits.push(u"0123456789abcdefghijklmnopqrstuvwxyz"[whole.divide(radix)]);
  for (int low = 0, high = digits.size - 1; low < high; ++low, --high) {
    const char16_t moved = digits.items[low];
    digits.items[low] = digits.items[high];
    digits.items[high] = moved;
  }
  return digits;
}

constexpr decimal exact_decimal(double x) {
  if (x == 0) return {{}, 1};
  auto [significand, exponent] = binary_form_of(x);
  for (; significand % 2 == 0; significand /= 2) ++exponent;
  natural whole(significand);
  whole.scale(2, exponent);
  whole.scale(5, -exponent);
  decimal result{digits_of(whole, 10)};
  result.point = result.digits.size + (exponent < 0 ? exponent : 0);
  return result;
}

/// Steele and White's method: emit digits until what is left lies within half a gap of `x`.
constexpr decimal shortest_by_long_division(double x) {
  const auto [significand, exponent] = binary_form_of(x);
  natural rest(4 * significand);
  natural above(2);
  natural below(significand == hidden_bit && exponent > least_exponent ? 1 : 2);
  natural unit(4);
  decimal result;
  result.point = (exponent + 64 - __builtin_clzll(significand)) * 30103 / 100000 + 2; // Never too small.
  natural* const scaled[] = {&rest, &above, &below};
  for (natural* const part : scaled) {
    part->scale(2, exponent);
    part->scale(10, -result.point);
  }
  unit.scale(2, -exponent);
  unit.scale(10, result.point);

  const int reach = significand % 2 == 0 ? 1 : 0; // A tie reads back as the even neighbour.
  for (natural shortfall;;) {
    for (natural* const part : scaled) part->multiply_add(10);
    int digit = 0;
    while (rest.take(unit)) ++digit;
    shortfall = unit;
    shortfall.take(rest);
    const bool may_stop = rest.compare(below) < reach;
    const bool may_go_up = shortfall.compare(above) < reach;
    if (may_go_up && (!may_stop || shortfall.compare(rest) < digit % 2)) ++digit;
    if (digit == 0 && result.digits.size == 0)
      --result.point;
    else
      result.digits.push(static_cast<char16_t>('0' + digit));
    if (may_stop || may_go_up) return result;
  }
}

/// The fewest digits that read back as `x`; of those, the nearest.
constexpr decimal shortest_decimal(double x) {
  // No two decimals of up to 15 digits are the same double, so the first that fits is the answer.
  double power = 1;
  for (int places = 0; places <= 22 && x * power < 1e15; ++places, power *= 10) {
    const auto whole = static_cast<long long>(2 * x * power + 1) / 2;
    if (static_cast<double>(whole) / power != x) continue;
    decimal result;
    result.point = result.digits.add_integer(whole).size - places;
    while (result.digits.size > 0 && result.digits.back() == '0') --result.digits.size;
    return result;
  }
  return shortest_by_long_division(x);
}

} // namespace ctloop::detail::js
