// Users' text as a string literal, so that it stays text in printed source.
#pragma once
#include <ctloop/print/characters.hpp>

#include <string>
#include <string_view>

namespace ctloop::detail {

enum class source_language : unsigned char { javascript, cpp };

inline std::string escaped_byte(unsigned char byte, source_language language) {
  constexpr std::string_view digits = "0123456789abcdef";
  // In C++ a hexadecimal escape would swallow the digits that follow it.
  if (language == source_language::cpp) return {'\\', digits[byte / 64], digits[byte / 8 % 8], digits[byte % 8]};
  return {'\\', 'x', digits[byte / 16], digits[byte % 16]};
}

inline std::string string_literal(text_view text, source_language language) {
  const bool is_javascript = language == source_language::javascript;
  std::string literal = "\"";
  for (std::string_view rest(text); !rest.empty(); rest.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(rest.front());
    const bool ends_script_element = is_javascript && (rest.starts_with("</") || rest.starts_with("<!"));
    if (byte == '"' || byte == '\\' || (!is_javascript && byte == '?' && literal.back() == '?')) {
      literal += {'\\', rest.front()};
    } else if (byte == '\n') {
      literal += "\\n";
    } else if (byte < ' ' || byte == 0x7F || ends_script_element) {
      literal += escaped_byte(byte, language);
    } else if (is_javascript && (rest.starts_with("\u2028") || rest.starts_with("\u2029"))) {
      literal += rest.starts_with("\u2028") ? "\\u2028" : "\\u2029";
      rest.remove_prefix(2);
    } else {
      // Compilers warn of bytes that are not UTF-8, and of characters that reorder text.
      const character next = first_character(rest);
      for (const char part : rest.substr(0, next.size))
        literal += !is_javascript && next.is_control() ? escaped_byte(static_cast<unsigned char>(part), language)
                                                       : std::string(1, part);
      rest.remove_prefix(next.size - 1);
    }
  }
  return literal + '"';
}

} // namespace ctloop::detail
