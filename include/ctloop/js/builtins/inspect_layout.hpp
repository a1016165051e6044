// How Node's `util.inspect` arranges the finished entries of one object: on a line, in a column, or in a grid.
#pragma once
#include <ctloop/js/builtins/inspect_text.hpp>
#include <ctloop/js/numbers/rounding.hpp>

namespace ctloop::detail::js {

/// An array shows this many entries, and then how many more it has.
inline constexpr int most_entries_shown = 100;

/// `base opening entries closing`, as in `[Function: f] { a: 1 }`.
struct inspected_object {
  text_builder base;
  text_builder opening;
  const char* closing = "}";
  buffer<text_builder> entries;

  constexpr text_builder& new_entry() { return entries[entries.push({})]; }

  [[nodiscard]] constexpr int total_length() const {
    int total = 0;
    for (const text_builder& entry : entries) total += entry.size;
    return total;
  }

  /// With an indentation, each entry after the first starts a line.
  constexpr void join_entries(text_builder& out, int indentation = none) const {
    for (int i = 0; i < entries.size; ++i) {
      if (i > 0) append_repeated(out.add(indentation == none ? ", " : ",\n"), u' ', indentation);
      out.add(entries[i].view());
    }
  }
};

/// Node 10 and 11.
constexpr void lay_out_old(const inspected_object& shown, int indentation, text_builder& out) {
  const bool fits = shown.total_length() + shown.entries.size <= old_inspect_line_width &&
                    2 * shown.entries.size <= old_inspect_line_width;
  out.add(shown.opening.view());
  if (shown.base.size > 0) out.add(" ").add(shown.base.view());
  if (fits || (shown.base.size == 0 && shown.opening.size == 1))
    out.add(" ");
  else
    append_repeated(out.add("\n"), u' ', indentation + 2);
  shown.join_entries(out, fits ? none : indentation + 2);
  out.add(" ").add(shown.closing);
}

constexpr void lay_out(machine& vm, const inspected_object& shown, bool may_share_line, int indentation,
                       text_builder& out) {
  const int margin = indentation + shown.opening.size + shown.base.size + 10;
  bool fits = may_share_line && margin + 2 * shown.entries.size + shown.total_length() <= inspect_line_width &&
              !contains_unit(shown.base.view(), u'\n');
  if (fits && vm.runs_on(inspect_rule::keeps_line_breaks_apart))
    for (const text_builder& entry : shown.entries) fits = fits && !contains_unit(entry.view(), u'\n');
  if (shown.base.size > 0) out.add(shown.base.view()).add(" ");
  append_repeated(out.add(shown.opening.view()).add(fits ? " " : "\n"), u' ', fits ? 0 : indentation + 2);
  shown.join_entries(out, fits ? none : indentation + 2);
  append_repeated(out.add(fits ? " " : "\n"), u' ', fits ? 0 : indentation);
  out.add(shown.closing);
}

/// In terminal columns.
constexpr int display_width(machine& vm, utf16_view text) {
  int width = 0;
  for (const char16_t unit : text) {
    if (unit >= 0x4E00 && unit <= 0x9FA5)
      width += 2;
    else if ((unit >= ' ' && unit < 0x7F) || (unit >= 0xC0 && unit <= 0x17F))
      ++width;
    else if (unit != '\n')
      vm.refuse("the width of this character in an array's columns");
  }
  return width;
}

/// Node aims at a square block, taking a character to be 2.5 times as high as it is wide.
constexpr int count_columns(const buffer<int>& widths, int entry_count, int indentation) {
  int total = 0;
  int widest = 0;
  for (const int width : widths) {
    total += width + 2;
    if (width + 2 > widest) widest = width + 2;
  }
  if (3 * widest + indentation >= inspect_line_width || (total <= 5 * widest && widest > 8)) return 1;
  const double biased = widest - 3 - square_root(widest - static_cast<double>(total) / entry_count);
  const double cell = biased < 1 ? 1 : biased;
  int columns = as_int(round_to_nearest(number(square_root(2.5 * cell * widths.size) / cell)));
  for (const int most : {(inspect_line_width - indentation) / widest, 12})
    if (columns > most) columns = most;
  return columns;
}

/// Makes each row of the grid one entry, and says whether there is a grid.
constexpr bool arrange_in_columns(machine& vm, buffer<text_builder>& entries, bool aligns_right, int indentation) {
  const int count = entries.size > most_entries_shown ? entries.size - 1 : entries.size;
  buffer<int> widths;
  for (int i = 0; i < count; ++i) widths.push(display_width(vm, entries[i].view()));
  const int columns = count_columns(widths, entries.size, indentation);
  if (columns <= 1) return false;
  buffer<int> column_widths;
  column_widths.resize(columns);
  for (int i = 0; i < count; ++i)
    if (widths[i] > column_widths[i % columns]) column_widths[i % columns] = widths[i];

  buffer<text_builder> rows;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0) rows.push({});
    const int padding = column_widths[i % columns] - widths[i];
    append_repeated(rows.back(), u' ', aligns_right ? padding : 0);
    rows.back().add(entries[i].view());
    if (i + 1 < count && (i + 1) % columns != 0)
      append_repeated(rows.back().add(", "), u' ', aligns_right ? 0 : padding);
  }
  if (count < entries.size) rows.push(entries.back());
  entries.swap(rows);
  return true;
}

} // namespace ctloop::detail::js
