// The difference between two outputs, line by line.
#pragma once
#include <ctloop/print/quoted.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace ctloop::detail {

/// In quotes and with escapes, so that a trailing space or a carriage return can be seen.
inline std::string quoted_line(text_view text) { return string_literal(text, source_language::cpp); }

struct compared_line {
  char mark;         // '-' is only in the old lines, '+' only in the new, '=' in both.
  std::size_t index; // In the old lines for '-', otherwise in the new.
};

/// After a mismatch it skips as few lines as it can to get back in step. It looks only so far, to stay linear.
inline std::vector<compared_line> compare_lines(const std::vector<std::string>& old_lines,
                                                const std::vector<std::string>& new_lines) {
  constexpr std::size_t look_ahead = 32;
  std::vector<compared_line> rows;
  std::size_t old_at = 0;
  std::size_t new_at = 0;
  const auto skip = [&](std::size_t removed, std::size_t added) {
    for (; removed > 0 && old_at < old_lines.size(); --removed) rows.push_back({'-', old_at++});
    for (; added > 0 && new_at < new_lines.size(); --added) rows.push_back({'+', new_at++});
  };
  const auto get_in_step = [&] {
    for (std::size_t total = 0; total <= look_ahead; ++total) {
      for (std::size_t added = 0; added <= total; ++added) {
        const std::size_t removed = total - added;
        if (old_at + removed >= old_lines.size() || new_at + added >= new_lines.size()) continue;
        if (old_lines[old_at + removed] != new_lines[new_at + added]) continue;
        skip(removed, added);
        return true;
      }
    }
    return false;
  };
  while (old_at < old_lines.size() || new_at < new_lines.size()) {
    if (get_in_step()) {
      ++old_at;
      rows.push_back({'=', new_at++});
    } else {
      skip(1, 1);
    }
  }
  return rows;
}

/// The changed lines with their numbers and a few neighbours. "..." stands for the lines that are left out.
inline std::string line_difference(const std::vector<std::string>& old_lines,
                                   const std::vector<std::string>& new_lines) {
  constexpr std::size_t context = 3;
  constexpr int max_rows = 60;
  const std::vector<compared_line> rows = compare_lines(old_lines, new_lines);
  const auto is_near_a_change = [&](std::size_t row) {
    for (std::size_t near = row < context ? 0 : row - context; near <= row + context && near < rows.size(); ++near)
      if (rows[near].mark != '=') return true;
    return false;
  };

  std::string text;
  int shown = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto [mark, index] = rows[row];
    if (shown < max_rows && is_near_a_change(row)) {
      ++shown;
      text += mark;
      text += ' ' + std::to_string(index + 1) + ' ' + quoted_line((mark == '-' ? old_lines : new_lines)[index]) + '\n';
    } else if (!text.ends_with("...\n")) {
      text += "...\n";
    }
  }
  return text;
}

} // namespace ctloop::detail
