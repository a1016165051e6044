// Join two labels. Remember that each Size counts the zero at the end.
#include "lesson.hpp"
using namespace course;

namespace {

template <std::size_t Left, std::size_t Right> constexpr auto operator+(label<Left> left, label<Right> right) {
  label<Left + Right - 1> joined;
  for (std::size_t i = 0; i < Left - 1; ++i) joined.text[i] = left.text[i];
  for (std::size_t i = 0; i < Right; ++i) joined.text[Left - 1 + i] = right.text[i];
  return joined;
}

} // namespace

// The checks
static_assert(std::is_same_v<console_log<label("set") + label("Timeout")>, console_log<"setTimeout">>);
static_assert(std::is_same_v<console_log<label("") + label("then")>, console_log<"then">>);
static_assert(std::is_same_v<console_log<label("a") + label("b") + label("c")>, console_log<"abc">>);
