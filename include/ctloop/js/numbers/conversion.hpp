// Numbers as text, and text as numbers.
#pragma once
#include <ctloop/js/numbers/digits.hpp>

namespace ctloop::detail::js {

/// As 123.45, with this many digits after the point.
constexpr void append_fixed(text_builder& out, const decimal& x, int places) {
  if (x.point <= 0) out.push(u'0');
  for (int i = 0; i < x.point; ++i) out.push(x.digit(i));
  if (places > 0) out.push(u'.');
  for (int i = 0; i < places; ++i) out.push(x.digit(x.point + i));
}

/// As 1.2345e+2, with this many digits after the point.
constexpr void append_exponential(text_builder& out, const decimal& x, int places) {
  append_fixed(out, {x.digits, 1}, places);
  out.add(x.point > 0 ? "e+" : "e").add_integer(x.point - 1);
}

/// Appends `String(n)`.
constexpr void number_to_text(value n, text_builder& out) {
  if (is_int(n) || n == negative_zero) return void(out.add_integer(is_int(n) ? as_int(n) : 0));
  if (n == nan_value) return void(out.add("NaN"));
  if (has_minus_sign(n)) out.push(u'-');
  if (!is_finite(n)) return void(out.add("Infinity"));
  const decimal x = shortest_decimal(magnitude(as_double(n)));
  if (x.point > -6 && x.point <= 21)
    append_fixed(out, x, x.digits.size - x.point);
  else
    append_exponential(out, x, x.digits.size - 1);
}

/// Roughly what a conversion to or from text costs, in turns of a small loop.
constexpr int turns_to_convert(value n) {
  if (is_int(n) || !is_finite(n) || as_double(n) == 0) return 4;
  const int exponent = binary_form_of(as_double(n)).exponent;
  return 300 + 4 * (exponent < 0 ? -exponent : exponent);
}

/// The same for `modulo`.
constexpr int turns_to_divide(value left, value right) {
  if (is_int(left) && is_int(right)) return 2;
  if (!is_finite(left) || !is_finite(right)) return 1;
  const int bits = binary_form_of(as_double(left)).exponent - binary_form_of(as_double(right)).exponent;
  return bits < 0 ? 1 : bits;
}

/// A number at the start of some text. With `length` 0 there is none.
struct number_prefix {
  value content = nan_value;
  int length = 0;
};

constexpr number_prefix read_whole_number(utf16_view text, int radix) {
  natural whole;
  int length = 0;
  for (; length < text.size && digit_value(text[length]) < radix; ++length)
    if (whole.bit_count() <= 1024)
      whole.multiply_add(static_cast<unsigned>(radix), static_cast<unsigned>(digit_value(text[length])));
  if (length == 0) return {};
  if (whole.bit_count() < 31) return {integer(static_cast<int>(whole.divide(1U << 31))), length};
  return {number(nearest_double(whole, natural(1))), length};
}

/// `digits` has no leading zero.
constexpr double decimal_to_double(utf16_view digits, long long exponent) {
  if (digits.size == 0 || digits.size + exponent < -330) return 0;
  if (digits.size + exponent > 310) return infinity;
  if (digits.size <= 15 && exponent >= -22 && exponent <= 22) { // Both operands are exact, so it rounds once.
    double whole = 0;
    double power = 1;
    for (const char16_t unit : digits) whole = 10 * whole + (unit - '0');
    for (long long left = exponent < 0 ? -exponent : exponent; left > 0; --left) power *= 10;
    return exponent < 0 ? whole / power : whole * power;
  }
  natural numerator;
  natural denominator(1);
  for (const char16_t unit : digits) numerator.multiply_add(10, static_cast<unsigned>(unit - '0'));
  numerator.scale(10, static_cast<int>(exponent));
  denominator.scale(10, static_cast<int>(-exponent));
  return nearest_double(numerator, denominator);
}

/// Adds an exponent such as "e-7" to `exponent` if one stands at `at`, and returns where it ends.
constexpr int read_exponent(utf16_view text, int at, long long& exponent) {
  if (at + 1 >= text.size || (text[at] | 32) != 'e') return at;
  const int first = at + (text[at + 1] == '-' || text[at + 1] == '+' ? 2 : 1);
  int end = first;
  long long written = 0;
  for (; end < text.size && digit_value(text[end]) < 10; ++end)
    if (written < 1'000'000'000) written = 10 * written + digit_value(text[end]);
  exponent += text[at + 1] == '-' ? -written : written;
  return end == first ? at : end;
}

/// As `parseFloat` reads, after the white space.
constexpr number_prefix read_decimal(utf16_view text) {
  constexpr int telling_digits = 770; // No tie between doubles has more, so of the rest only "not all 0" matters.
  const bool negative = text.size > 0 && text[0] == '-';
  const int first = negative || (text.size > 0 && text[0] == '+') ? 1 : 0;
  if (text.size >= first + 8 && text.slice(first, first + 8).equals("Infinity"))
    return {signed_infinity(negative), first + 8};

  text_builder digits;
  long long exponent = 0;
  bool after_point = false;
  int at = first;
  for (; at < text.size && (digit_value(text[at]) < 10 || (text[at] == '.' && !after_point)); ++at) {
    if (after_point) --exponent;
    if (text[at] == '.') {
      after_point = true;
    } else if (digits.size <= telling_digits) {
      if (digits.size > 0 || text[at] != '0') digits.push(text[at]);
    } else {
      ++exponent;
      if (text[at] != '0') digits.back() = u'1';
    }
  }
  if (at - first == (after_point ? 1 : 0)) return {};
  at = read_exponent(text, at, exponent);
  const double x = decimal_to_double(digits.view(), exponent);
  return {number(negative ? -x : x), at};
}

constexpr utf16_view trim_start(utf16_view text) {
  while (text.size > 0 && is_space(text[0])) text = text.slice(1, text.size);
  return text;
}

constexpr utf16_view trim_end(utf16_view text) {
  while (text.size > 0 && is_space(text[text.size - 1])) --text.size;
  return text;
}

/// `Number(text)`. The lexer reads literals with it too.
constexpr value text_to_number(utf16_view text) {
  if (text.size == 1 && digit_value(text[0]) < 10) return integer(text[0] - '0');
  text = trim_end(trim_start(text));
  if (text.size == 0) return integer(0);
  const int letter = text.size > 2 && text[0] == '0' ? text[1] | 32 : 0;
  const int radix = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
  if (radix != 10) text = text.slice(2, text.size);
  const number_prefix found = radix == 10 ? read_decimal(text) : read_whole_number(text, radix);
  return found.length == text.size ? found.content : nan_value;
}

/// `parseInt`. Engines round a long number in an unusual radix differently, so that gives `hole`.
constexpr value parse_int(utf16_view text, int radix) {
  text = trim_start(text);
  const bool negative = text.size > 0 && text[0] == '-';
  if (negative || (text.size > 0 && text[0] == '+')) text = text.slice(1, text.size);
  if ((radix == 0 || radix == 16) && text.size >= 2 && text[0] == '0' && (text[1] | 32) == 'x') {
    text = text.slice(2, text.size);
    radix = 16;
  }
  if (radix == 0) radix = 10;
  if (radix < 2 || radix > 36) return nan_value;
  const value whole = read_whole_number(text, radix).content;
  if (whole != nan_value && as_double(whole) >= 0x1p53 && radix != 10 && (radix & (radix - 1)) != 0) return hole;
  return negative ? negate(whole) : whole;
}

} // namespace ctloop::detail::js
