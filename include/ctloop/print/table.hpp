// Columns of text for a terminal, in colour where that is wanted.
#pragma once
#include <ctloop/print/characters.hpp>

#include <cstdlib>
#include <iostream>
#include <vector>

#include <unistd.h>

namespace ctloop {

enum class colour : unsigned char {
  automatic, // Only if the stream is a terminal, and NO_COLOR is unset or empty.
  never,
  always,
};

namespace detail {

inline bool uses_colour(const std::ostream& out, colour wanted) {
  if (wanted != colour::automatic) return wanted == colour::always;
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  const bool is_terminal = &out == &std::cout
                               ? isatty(STDOUT_FILENO) != 0
                               : (&out == &std::cerr || &out == &std::clog) && isatty(STDERR_FILENO) != 0;
  return is_terminal && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

/// The values are the terminal's own codes.
enum class ink : unsigned char { plain = 0, bold = 1, faint = 2, green = 32, yellow = 33, magenta = 35, cyan = 36 };

struct cell {
  std::string text;
  ink shade;

  cell(std::string_view raw = {}, ink with = ink::plain) : text(visible(raw)), shade(with) {}
};

class table {
public:
  using row = std::vector<cell>;

  /// A longer text goes on in the lines below, or one long label would pad every row.
  static constexpr std::size_t widest_column = 56;

  explicit table(const std::vector<std::string>& titles) : widths_(titles.size()) {
    row heading;
    for (const std::string& title : titles) heading.emplace_back(title, ink::bold);
    add(std::move(heading));
  }

  void add(row cells) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths_[i] = std::max(widths_[i], std::min(width_of(cells[i].text), widest_column));
    rows_.push_back(std::move(cells));
  }

  void write(std::ostream& out, colour wanted) const {
    const bool is_coloured = uses_colour(out, wanted);
    row rule;
    for (std::size_t i = 0; i < widths_.size(); ++i)
      rule.emplace_back(std::string(rows_[0][i].text.empty() ? 0 : widths_[i], '-'), ink::faint);
    write_row(out, rows_[0], is_coloured);
    write_row(out, rule, is_coloured);
    for (std::size_t i = 1; i < rows_.size(); ++i) write_row(out, rows_[i], is_coloured);
  }

private:
  static constexpr std::size_t gap = 2;

  void write_row(std::ostream& out, const row& cells, bool is_coloured) const {
    std::vector<std::size_t> written(cells.size());
    for (bool has_more = true; has_more;) {
      has_more = false;
      std::string line;
      std::size_t padding = 0;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string_view rest = std::string_view(cells[i].text).substr(written[i]);
        const extent piece = fitting_start(rest, widths_[i]);
        if (piece.size != 0) {
          const bool has_ink = is_coloured && cells[i].shade != ink::plain;
          line.append(padding, ' ');
          if (has_ink) line += "\x1b[" + std::to_string(static_cast<int>(cells[i].shade)) + 'm';
          line += rest.substr(0, piece.size);
          if (has_ink) line += "\x1b[0m";
          padding = 0;
        }
        padding += widths_[i] - piece.columns + gap;
        written[i] += piece.size;
        has_more = has_more || piece.size < rest.size();
      }
      out << line << '\n';
    }
  }

  std::vector<std::size_t> widths_;
  std::vector<row> rows_;
};

} // namespace detail
} // namespace ctloop
