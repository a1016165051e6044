// The text of a recording, as README.md describes it. record.js has the same two functions.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>

namespace js_random {

inline std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char byte : text) {
    if (byte == '\n')
      line += "⏎";
    else if (byte == '\0')
      line += "␀";
    else
      line += byte;
  }
  return line;
}

/// FNV-1a, in decimal.
inline std::string digest_of(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return '#' + std::to_string(hash);
}

} // namespace js_random
