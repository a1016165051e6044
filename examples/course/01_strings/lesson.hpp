// Lesson 1: strings as template arguments.
#pragma once
#include <cstddef>
#include <type_traits>

namespace course {

// [label]
template <std::size_t Size> struct label {
  char text[Size]{};

  constexpr label() = default;
  constexpr label(const char (&literal)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) text[i] = literal[i];
  }
};
// [/label]

// [console_log]
template <label Text> struct console_log {};

static_assert(std::is_same_v<console_log<"hello">, console_log<"hello">>);
static_assert(!std::is_same_v<console_log<"hello">, console_log<"world">>);
// [/console_log]

// [reading]
template <label Text> constexpr char first_letter(console_log<Text> /*step*/) { return Text.text[0]; }

static_assert(first_letter(console_log<"hello">{}) == 'h');
// [/reading]

} // namespace course
