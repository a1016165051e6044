// A string literal as a template argument.
#pragma once
#include <ctloop/support/text.hpp>

#include <cstddef>

namespace ctloop {

template <std::size_t Size> struct label {
  static constexpr int length = static_cast<int>(Size) - 1;
  char text[Size]{};

  constexpr label(const char (&literal)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) text[i] = literal[i];
  }

  /// From computed text, which must be `Size - 1` bytes long.
  constexpr explicit label(text_view computed) {
    for (int i = 0; i < length; ++i) text[i] = computed[i];
  }

  [[nodiscard]] constexpr text_view view() const { return {text, length}; }
};

} // namespace ctloop
