// A label as a terminal shows it: made harmless, measured in columns, and cut only between characters.
#pragma once
#include <ctloop/print/width_ranges.hpp>
#include <ctloop/support/text.hpp>

#include <algorithm>
#include <ostream>
#include <string>
#include <string_view>

namespace ctloop {

inline std::ostream& operator<<(std::ostream& out, text_view text) { return out << std::string_view(text); }

namespace detail {

struct character {
  static constexpr char32_t invalid = 0x110000; // One byte that is not UTF-8.

  char32_t code;
  std::size_t size;

  /// It could move the cursor, start an escape sequence or reorder the text around it.
  [[nodiscard]] constexpr bool is_control() const {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == invalid;
  }
};

constexpr character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || size > text.size()) return {character::invalid, 1};
  char32_t code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    if ((next & 0xC0U) != 0x80) return {character::invalid, 1};
    code = code << 6U | (next & 0x3FU);
  }
  const bool is_overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  if (is_overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {character::invalid, 1};
  return {code, size};
}

/// Calls `visit(character, its bytes)` for each.
void for_each_character(std::string_view text, auto visit) {
  while (!text.empty()) {
    const character next = first_character(text);
    visit(next, text.substr(0, next.size));
    text.remove_prefix(next.size);
  }
}

inline std::string hexadecimal(char32_t number, unsigned digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[number >> (4 * digits) & 15U];
  return text;
}

/// The text with each control character spelled as a JavaScript escape.
inline std::string visible(std::string_view text) {
  std::string shown;
  for_each_character(text, [&](character each, std::string_view bytes) {
    if (!each.is_control()) {
      shown += bytes;
    } else if (each.code == '\n' || each.code == '\r' || each.code == '\t') {
      shown += each.code == '\n' ? "\\n" : each.code == '\r' ? "\\r" : "\\t";
    } else if (each.size == 1) {
      shown += "\\x" + hexadecimal(static_cast<unsigned char>(bytes[0]), 2);
    } else {
      shown += "\\u" + hexadecimal(each.code, 4);
    }
  });
  return shown;
}

constexpr std::size_t columns_of(char32_t code) {
  const auto is_in = [code](const auto& ranges) {
    return (std::upper_bound(std::begin(ranges), std::end(ranges), code) - std::begin(ranges)) % 2 == 1;
  };
  return code < zero_width_ranges[0] ? 1 : is_in(zero_width_ranges) ? 0 : is_in(wide_ranges) ? 2 : 1;
}

struct extent {
  std::size_t size = 0;
  std::size_t columns = 0;
};

/// What a reader takes for one character: a letter with its marks, a flag, or an emoji made of several.
constexpr extent first_cluster(std::string_view text) {
  constexpr char32_t joiner = 0x200D;
  constexpr char32_t shown_as_emoji = 0xFE0F;
  const auto is_half_a_flag = [](char32_t code) { return code >= 0x1F1E6 && code <= 0x1F1FF; };
  const auto is_skin_tone = [](char32_t code) { return code >= 0x1F3FB && code <= 0x1F3FF; };
  const auto is_picture = [](char32_t code) {
    return (code >= 0x2190 && code < 0x2C00) || (code >= 0x1F000 && code < 0x1FB00);
  };

  const character base = first_character(text);
  extent cluster{base.size, columns_of(base.code)};
  for (char32_t previous = base.code; cluster.size < text.size();) {
    const character next = first_character(text.substr(cluster.size));
    const bool ends_flag = cluster.size == base.size && is_half_a_flag(base.code) && is_half_a_flag(next.code);
    const bool extends_emoji =
        is_picture(base.code) && (is_skin_tone(next.code) || (previous == joiner && is_picture(next.code)));
    if (ends_flag || extends_emoji || next.code == shown_as_emoji) {
      cluster.columns = 2;
    } else if (columns_of(next.code) != 0) {
      break;
    }
    cluster.size += next.size;
    previous = next.code;
  }
  return cluster;
}

/// The longest start of the text that takes no more than `columns`.
constexpr extent fitting_start(std::string_view text, std::size_t columns) {
  extent start;
  while (start.size < text.size()) {
    const extent next = first_cluster(text.substr(start.size));
    if (start.columns + next.columns > columns) break;
    start = {start.size + next.size, start.columns + next.columns};
  }
  return start;
}

constexpr std::size_t width_of(std::string_view text) { return fitting_start(text, std::string_view::npos).columns; }

/// Marks take no columns, so the bytes are limited too.
inline std::string shortened(std::string_view text, std::size_t columns) {
  std::string_view start = text.substr(0, 16 * columns);
  if (fitting_start(start, columns).size == text.size()) return std::string(text);
  start = start.substr(0, fitting_start(start, columns - 3).size);
  return std::string(start) + "...";
}

} // namespace detail
} // namespace ctloop
