// Text as JavaScript has it: UTF-16 code units. UTF-8 is for the source, our own literals and the output.
#pragma once
#include <ctloop/support/buffer.hpp>

namespace ctloop::detail::js {

/// Borrowed code units. A view of a heap string lasts until the next string is made.
struct utf16_view {
  const char16_t* units = u"";
  int size = 0;

  constexpr char16_t operator[](int index) const { return units[index]; }
  [[nodiscard]] constexpr const char16_t* begin() const { return units; }
  [[nodiscard]] constexpr const char16_t* end() const { return units + size; }
  [[nodiscard]] constexpr utf16_view slice(int from, int to) const { return {units + from, to - from}; }

  constexpr bool equals(const char* ascii) const {
    for (int i = 0; i < size; ++i)
      if (ascii[i] == 0 || static_cast<unsigned char>(ascii[i]) != units[i]) return false;
    return ascii[size] == 0;
  }
};

/// Negative, zero or positive, by code unit.
constexpr int compare(utf16_view a, utf16_view b) {
  for (int i = 0; i < a.size && i < b.size; ++i)
    if (a.units[i] != b.units[i]) return a.units[i] - b.units[i];
  return a.size - b.size;
}

/// Whether `name` is one of the space-separated `words`.
constexpr bool is_listed(utf16_view name, const char* words) {
  if (name.size == 0) return false;
  const char16_t initial = name.units[0];
  for (const char* at = words; *at != 0; at += *at == ' ' ? 1 : 0) {
    if (static_cast<unsigned char>(*at) == initial) {
      int length = 0;
      while (length < name.size && *at > ' ' && static_cast<unsigned char>(*at) == name.units[length]) ++length, ++at;
      if (length == name.size && *at <= ' ') return true;
    }
    while (*at > ' ') ++at;
  }
  return false;
}

constexpr bool is_line_break(int point) { return point == '\n' || point == '\r' || point == 0x2028 || point == 0x2029; }

/// White space or a line break, as the lexer, `trim` and `Number` see it.
constexpr bool is_space(int point) {
  if (point < 0x80) return point == ' ' || (point >= '\t' && point <= '\r');
  return point == 0xA0 || point == 0x1680 || (point >= 0x2000 && point <= 0x200A) || point == 0x2028 ||
         point == 0x2029 || point == 0x202F || point == 0x205F || point == 0x3000 || point == 0xFEFF;
}

/// A digit's value in any base up to 36, or else 36.
constexpr int digit_value(int point) {
  if (point >= '0' && point <= '9') return point - '0';
  return (point | 32) >= 'a' && (point | 32) <= 'z' ? (point | 32) - 'a' + 10 : 36;
}

/// Reads one code point of valid UTF-8, and moves `at` past it.
constexpr int decode_utf8(const char* bytes, int& at) {
  const int lead = static_cast<unsigned char>(bytes[at++]);
  if (lead < 0x80) return lead;
  int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  int point = lead & 0x3F >> more;
  for (; more > 0; --more) point = point << 6 | (bytes[at++] & 0x3F);
  return point;
}

/// A lone surrogate becomes U+FFFD, as it does on an engine's standard output.
constexpr void append_utf8(buffer<char>& out, utf16_view text) {
  out.reserve(out.size + 3 * text.size);
  for (int i = 0; i < text.size; ++i) {
    int point = text.units[i];
    if (point < 0x80) {
      out.items[out.size++] = static_cast<char>(point);
      continue;
    }
    if (point >> 10 == 0x36 && i + 1 < text.size && text.units[i + 1] >> 10 == 0x37)
      point = 0x10000 + ((point & 0x3FF) << 10 | (text.units[++i] & 0x3FF));
    else if (point >> 11 == 0x1B)
      point = 0xFFFD;
    int more = point >= 0x10000 ? 3 : point >= 0x800 ? 2 : 1;
    out.items[out.size++] = static_cast<char>(0xFF80 >> more | point >> 6 * more);
    while (more-- > 0) out.items[out.size++] = static_cast<char>(0x80 | (point >> 6 * more & 0x3F));
  }
}

/// Text under construction: `text_builder{}.add("x is ").add(name).view()`.
struct text_builder : buffer<char16_t> {
  constexpr text_builder& add(utf16_view text) {
    if (text.size > 0) append(text.units, text.size);
    return *this;
  }
  constexpr text_builder& add(const char* utf8) {
    for (int at = 0; utf8[at] != 0;) {
      if (size == capacity) reserve(size + 1);
      if ((utf8[at] & 0x80) == 0)
        items[size++] = static_cast<char16_t>(utf8[at++]);
      else
        add_code_point(decode_utf8(utf8, at));
    }
    return *this;
  }
  constexpr text_builder& add_code_point(int point) {
    if (point >= 0x10000) push(static_cast<char16_t>(0xD7C0 + (point >> 10)));
    push(static_cast<char16_t>(point >= 0x10000 ? 0xDC00 + (point & 0x3FF) : point));
    return *this;
  }
  constexpr text_builder& add_integer(long long whole) {
    if (whole < 0) push(u'-');
    long long power = 1;
    while (whole / power >= 10 || whole / power <= -10) power *= 10;
    for (; power > 0; power /= 10) push(static_cast<char16_t>('0' + whole / power % 10 * (whole < 0 ? -1 : 1)));
    return *this;
  }
  [[nodiscard]] constexpr utf16_view view() const { return size == 0 ? utf16_view{} : utf16_view{items, size}; }
};

} // namespace ctloop::detail::js
