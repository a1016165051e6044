// Numbers as text, and text as numbers.
#pragma once
#include <ctloop/js/numbers/arithmetic.hpp>
#include <ctloop/js/text/text.hpp>

namespace ctloop::detail::js {

/// Appends `String(n)`. Returns false for a number whose text is not modelled.
constexpr bool number_to_text(value n, text_builder& out) {
  if (!is_int(n)) return false;
  out.add_integer(as_int(n));
  return true;
}

/// `Number(text)`, or `hole` for text whose value is not modelled. The lexer reads literals with it too.
constexpr value text_to_number(utf16_view text) {
  if (text.size > 9) return hole;
  int whole = 0;
  for (const char16_t unit : text) {
    if (digit_value(unit) > 9) return hole;
    whole = 10 * whole + digit_value(unit);
  }
  return integer(whole);
}

} // namespace ctloop::detail::js
