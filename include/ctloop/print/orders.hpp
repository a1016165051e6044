// What one runtime prints, and what several print side by side.
#pragma once
#include <ctloop/print/report.hpp>
#include <ctloop/print/table.hpp>

namespace ctloop {
namespace detail {

/// The lines that are shown of a run that was refused, which may have been endless.
inline constexpr std::size_t lines_before_refusal = 10;

inline std::size_t shown_line_count(const report& result, const report::order& order) {
  return result.refused ? std::min(order.lines.size(), lines_before_refusal) : order.lines.size();
}

inline std::string standing_of(const report& result) {
  if (result.refused) return "refused: " + describe(result.refused);
  const std::string standing = result.is_race() ? "a race between " + std::to_string(result.orders.size()) + " orders"
                               : result.model.is_steady ? "one schedule"
                                                        : "guaranteed";
  return result.is_cut_short ? standing + " (first lines only)" : standing;
}

inline std::string exit_note(const report::order& order) {
  return "(exit status " + std::to_string(order.exit_status) + ")";
}

inline void write_lines(std::ostream& out, const report& result, const report::order& order, text_view indent) {
  const std::size_t count = shown_line_count(result, order);
  for (std::size_t i = 0; i < count; ++i) out << indent << visible(order.lines[i]) << '\n';
  if (count < order.lines.size()) out << indent << "...\n";
  if (result.refused) return;
  if (count == 0) out << indent << "(no output)\n";
  if (order.exit_status != 0) out << indent << exit_note(order) << '\n';
}

inline std::vector<std::string> column_of(const report& result) {
  if (result.refused || result.orders.empty()) return {"(refused)"};
  std::vector<std::string> column = result.orders[0].lines;
  if (result.orders[0].exit_status != 0) column.push_back(exit_note(result.orders[0]));
  return column;
}

} // namespace detail

/// The lines of one runtime. For a race, the first `max_orders` orders, each with its reason.
inline void print(std::ostream& out, const report& result, int max_orders = shown_orders) {
  out << detail::visible(result.title) << ": " << detail::standing_of(result) << '\n';
  if (!result.is_race()) {
    if (result.orders.empty()) return;
    if (result.refused && !result.orders[0].lines.empty()) out << "  until then, one schedule printed:\n";
    return detail::write_lines(out, result, result.orders[0], result.refused ? "    " : "  ");
  }
  const std::size_t count = std::min(result.orders.size(), static_cast<std::size_t>(std::max(max_orders, 0)));
  for (std::size_t i = 0; i < count; ++i) {
    const report::order& order = result.orders[i];
    out << "  order " << std::to_string(i + 1) << (order.reason.empty() ? "" : ": ") << detail::visible(order.reason)
        << '\n';
    detail::write_lines(out, result, order, "    ");
  }
  if (count < result.orders.size()) out << "  and " << std::to_string(result.orders.size() - count) << " more\n";
}

/// A column for each runtime, and `*` beside each line on which they differ. A race shows its steady order.
inline void print_side_by_side(std::ostream& out, const std::vector<report>& reports,
                               colour wanted = colour::automatic) {
  using detail::ink;
  std::vector<std::string> titles(1);
  std::vector<std::vector<std::string>> columns;
  std::size_t height = 0;
  for (const report& each : reports) {
    titles.push_back(each.title);
    columns.push_back(detail::column_of(each));
    height = std::max(height, columns.back().size());
  }

  detail::table table(titles);
  bool any_differs = false;
  for (std::size_t line = 0; line < height; ++line) {
    detail::table::row row(1);
    const std::vector<std::string>* first = nullptr;
    bool differs = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::vector<std::string>& own = columns[i];
      if (first == nullptr && !reports[i].refused) first = &own;
      const bool has_line = line < own.size();
      const bool is_same =
          reports[i].refused || (has_line == (line < first->size()) && (!has_line || own[line] == (*first)[line]));
      row.emplace_back(has_line ? std::string_view(own[line]) : "", is_same ? ink::plain : ink::yellow);
      differs = differs || !is_same;
    }
    if (differs) row[0] = {"*", ink::yellow};
    any_differs = any_differs || differs;
    table.add(std::move(row));
  }
  table.write(out, wanted);

  if (any_differs) out << "\n* The runtimes differ here.\n";
  for (const report& each : reports)
    if (each.refused || each.is_race() || each.is_cut_short)
      out << detail::visible(each.title) << ": " << detail::standing_of(each)
          << (each.is_race() ? ", of which this is the steady one\n" : "\n");
}

} // namespace ctloop
