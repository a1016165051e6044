// The names that a real object has. A window has over a thousand, so each list is sorted, and searched by halving.
#pragma once
#include <ctloop/js/engines.hpp>
#include <ctloop/js/text/text.hpp>

namespace ctloop::detail::js {

constexpr engine_set on_nodes(int first, int last) { return on_node_from(first) & ~on_node_from(last + 1); }

/// Names, separated by spaces, that just these engines have.
struct name_group {
  engine_set engines;
  const char* words;
  int size;

  template <int Size>
  constexpr name_group(engine_set where, const char (&sorted)[Size]) : engines(where), words(sorted), size(Size - 1) {}

  [[nodiscard]] constexpr bool has(utf16_view name) const {
    for (int low = 0, high = size; low < high;) {
      int start = (low + high) / 2;
      while (start > low && words[start - 1] != ' ') --start;
      int at = start;
      while (at - start < name.size && words[at] > ' ' &&
             static_cast<unsigned char>(words[at]) == name.units[at - start])
        ++at;
      const bool name_ended = at - start == name.size;
      if (name_ended && words[at] <= ' ') return true;
      if (name_ended || (words[at] > ' ' && name.units[at - start] < words[at])) {
        high = start;
        continue;
      }
      while (words[at] > ' ') ++at;
      low = at + 1;
    }
    return false;
  }
};

/// For `table::is_real`: whether any of these engines has the name.
template <const auto& Groups> constexpr bool is_among(utf16_view name, engine_set engines) {
  for (const name_group& group : Groups)
    if ((group.engines & engines) != 0 && group.has(name)) return true;
  return false;
}

} // namespace ctloop::detail::js
