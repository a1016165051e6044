// A string literal as a template argument.
#pragma once
#include <ctloop/support/text.hpp>

#include <cstddef>

namespace ctloop {

template <std::size_t Size> struct label {
  static constexpr int length = static_cast<int>(Size) - 1;
  char text[Size];

  // Every label of every scenario is copied, and a compiler does this in one step where a loop takes one a byte.
  constexpr label(const char (&literal)[Size]) {
#if defined(__clang__)
    __builtin_memcpy(text, literal, Size);
#else
    *this = __builtin_bit_cast(label, literal);
#endif
  }

  /// From computed text, which must be `Size - 1` bytes long.
  constexpr explicit label(text_view computed) : text{} {
    // Clang shows an array as text only if every item was assigned, so the last is too.
    for (int i = 0; i <= length; ++i) text[i] = i < length ? computed[i] : '\0';
  }

  [[nodiscard]] constexpr text_view view() const { return {text, length}; }
};

} // namespace ctloop
