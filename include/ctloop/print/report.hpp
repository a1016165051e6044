// A finished result on one runtime, as plain values. Every printer takes these, whoever computed them.
#pragma once
#include <ctloop/explore/analyse.hpp>
#include <ctloop/print/characters.hpp>

#include <vector>

namespace ctloop {

struct report {
  struct order {
    std::vector<std::string> lines{};
    int exit_status = 0;
    std::string reason{};             // Empty unless the order was replayed.
    std::vector<trace_event> trace{}; // Likewise.

    [[nodiscard]] bool prints_as(const order& other) const {
      return lines == other.lines && exit_status == other.exit_status;
    }
  };

  runtime_model model;
  std::string title;           // The runtime's name, unless you change it.
  std::vector<order> orders{}; // The steady one first. After a refusal, as far as it got.
  refusal refused{};
  bool is_cut_short = false; // Only the first lines were asked for, and there may be more.

  explicit report(const runtime_model& runtime) : model(runtime), title(runtime.name) {
    if (model.is_steady && title != "textbook_node") title = "steady " + title;
  }

  report(const runtime_model& runtime, const outcome& found) : report(runtime) {
    refused = found.refused;
    for (int index = 0; index < found.orders.size; ++index)
      if (index == 0 || (found.orders[index].is_whole && !refused)) orders.push_back(order_in(found, index));
    if (!orders.empty()) orders[0].trace.assign(found.trace.begin(), found.trace.end());
  }

  /// Gives the order that was replayed its reason and its trace.
  void add(const replayed& replay) {
    if (replay.run.orders.empty()) return;
    const order shown = order_in(replay.run, 0);
    for (order& each : orders) {
      if (!each.prints_as(shown)) continue;
      each.reason = std::string(detail::view_of(replay.reason));
      each.trace.assign(replay.run.trace.begin(), replay.run.trace.end());
    }
  }

  [[nodiscard]] bool is_race() const { return !refused && orders.size() > 1; }

private:
  static order order_in(const outcome& found, int index) {
    order copy{.exit_status = found.orders[index].exit_status};
    for (int i = 0; i < found.orders[index].line_count; ++i)
      copy.lines.emplace_back(std::string_view(found.line(index, i)));
    return copy;
  }
};

/// The orders of a race that are replayed and shown, unless you ask for more.
inline constexpr int shown_orders = 12;

/// Finds a program's orders at run time, and replays the first `replays` of them.
template <runnable Program>
report examine(const Program& code, const runtime_model& model, int replays = shown_orders,
               const run_options& options = {}) {
  const outcome found = analyse(code, model, {.run = options});
  report result(model, found);
  for (const outcome::order& order : found.orders)
    result.is_cut_short = result.is_cut_short || order.line_count == options.first_lines;
  for (int index = 0; index < std::min(replays, found.orders.size) && !found.refused; ++index)
    result.add(replay_order(code, model, found, index, options));
  return result;
}

/// The refusal in words: the place, the subject, the cause and the remedy.
inline std::string describe(const refusal& refused) {
  std::string words;
  if (refused.line > 0)
    words = "line " + std::to_string(refused.line) + ", column " + std::to_string(refused.column) + ": ";
  if (!refused.subject.empty()) words += detail::visible(std::string_view(detail::view_of(refused.subject))) + ": ";
  return words.append(std::string_view(explain(refused.cause)));
}

/// One report for each group that has the same orders, or the same refusal. Its title lists the group.
inline std::vector<report> merge_agreeing(const std::vector<report>& reports) {
  const auto sorted_orders = [](const report& result) {
    std::vector<std::pair<std::vector<std::string>, int>> orders;
    orders.reserve(result.orders.size());
    for (const report::order& each : result.orders) orders.emplace_back(each.lines, each.exit_status);
    if (!orders.empty()) std::sort(orders.begin() + 1, orders.end());
    return orders;
  };
  std::vector<report> groups;
  for (const report& next : reports) {
    const auto group = std::find_if(groups.begin(), groups.end(), [&](const report& other) {
      return other.model.is_steady == next.model.is_steady && describe(other.refused) == describe(next.refused) &&
             sorted_orders(other) == sorted_orders(next);
    });
    if (group == groups.end()) {
      groups.push_back(next);
    } else {
      group->title += ", " + next.title;
    }
  }
  return groups;
}

} // namespace ctloop
