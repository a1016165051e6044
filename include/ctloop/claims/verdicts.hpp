// What each claim makes of an outcome.
#pragma once
#include <ctloop/claims/diagnostics.hpp>
#include <ctloop/explore/outcome.hpp>

namespace ctloop::detail {

/// The lines of one order, or those of a claim.
struct line_source {
  const outcome* found;
  int order;
  const text_view* given;
  int count;

  static constexpr line_source of(const outcome& found, int order) {
    return {&found, order, nullptr, found.orders[order].line_count};
  }
  static constexpr line_source of(const text_view* given, int count) { return {nullptr, none, given, count}; }

  constexpr text_view operator[](int index) const {
    return index >= count ? text_view{"(end of output)"} : order == none ? given[index] : found->line(order, index);
  }
};

/// The index of the first line that differs, or `none`.
constexpr int first_difference(line_source left, line_source right) {
  int index = 0;
  while (index < left.count && index < right.count && left[index] == right[index]) ++index;
  return index == left.count && index == right.count ? none : index;
}

constexpr verdict compare(verdict_kind if_different, line_source left, line_source right) {
  const int index = first_difference(left, right);
  if (index == none) return {};
  int focus = 0;
  while (focus < left[index].size() && focus < right[index].size() && left[index][focus] == right[index][focus])
    ++focus;
  return {.kind = if_different, .number = index + 1, .texts = {{left[index], focus}, {right[index], focus}}};
}

constexpr verdict verdict_on_determinism(const outcome& found) {
  if (found.refused) return verdict_of(found.refused);
  verdict result;
  for (int order = 1; order < found.orders.size && result.kind == verdict_kind::holds; ++order)
    result = compare(verdict_kind::race, line_source::of(found, 0), line_source::of(found, order));
  return result;
}

constexpr verdict verdict_on_lines(const outcome& found, line_source claimed) {
  const verdict race = verdict_on_determinism(found);
  // Once the steady order is wrong, the claim is false, however the search went.
  const bool is_settled = race.kind == verdict_kind::holds || race.cause == refusal_cause::too_many_schedules;
  const verdict steady = is_settled ? compare(verdict_kind::differs, claimed, line_source::of(found, 0)) : verdict{};
  return steady.kind == verdict_kind::holds ? race : steady;
}

constexpr bool has_order(const outcome& found, line_source wanted) {
  for (int order = 0; order < found.orders.size; ++order)
    if (found.orders[order].is_whole && first_difference(wanted, line_source::of(found, order)) == none) return true;
  return false;
}

constexpr verdict verdict_on_possibility(const outcome& found, line_source claimed) {
  if (found.refused) return verdict_of(found.refused);
  return {.kind = has_order(found, claimed) ? verdict_kind::holds : verdict_kind::impossible};
}

constexpr verdict verdict_on_precedence(const outcome& found, text_view earlier, text_view later) {
  if (found.refused) return verdict_of(found.refused);
  for (int order = found.orders.size; order-- > 0;) {
    const line_source lines = line_source::of(found, order);
    int index = 0;
    bool has_seen_earlier = false;
    for (; index < lines.count && lines[index] != later; ++index)
      has_seen_earlier = has_seen_earlier || lines[index] == earlier;
    if (index == lines.count) return {.kind = verdict_kind::missing, .texts = {later}};
    if (!has_seen_earlier) return {.kind = verdict_kind::too_early, .number = index + 1, .texts = {later}};
  }
  return {};
}

constexpr verdict verdict_on_exit_status(const outcome& found, int status) {
  if (found.refused) return verdict_of(found.refused);
  for (const outcome::order& order : found.orders)
    if (order.exit_status != status) return {.kind = verdict_kind::exit_status, .number = order.exit_status};
  return {};
}

constexpr verdict verdict_on_agreement(const outcome& first, const outcome& second) {
  if (first.refused || second.refused) return verdict_of(first.refused ? first.refused : second.refused);
  for (int order = 0; order < first.orders.size; ++order)
    if (!has_order(second, line_source::of(first, order)))
      return compare(verdict_kind::disagreement, line_source::of(first, order), line_source::of(second, 0));
  for (int order = 0; order < second.orders.size; ++order)
    if (!has_order(first, line_source::of(second, order)))
      return compare(verdict_kind::disagreement, line_source::of(first, 0), line_source::of(second, order));
  return {};
}

} // namespace ctloop::detail
