// What a search has seen printed, as a tree of lines, and whether that settles the inquiry.
#pragma once
#include <ctloop/explore/outcome.hpp>

namespace ctloop::detail {

class findings {
public:
  static constexpr int nothing_printed = 0;

  outcome found;
  bool is_settled = false;

  constexpr explicit findings(const inquiry& asked) : asked_(asked) {}

  constexpr void begin_with(const outcome& steady) {
    add_node(none, {});
    int printed = nothing_printed;
    for (int i = 0; i < steady.orders[0].line_count; ++i) printed = add_node(printed, steady.line(0, i));
    found.trace = steady.trace;
    end_at(printed, steady.orders[0].exit_status, none);
    for (int node = 1; node <= printed; ++node) is_settled = is_settled || is_inversion(node);
  }

  /// The node after one more line, or `none` if the inquiry has no interest in what follows.
  constexpr int extend(int printed, text_view text, int path) {
    const int depth = nodes_[printed].depth;
    if (depth == asked_.run.first_lines) return printed;
    if (asked_.goal == search_goal::given_order && (depth == asked_.line_count || text != asked_.lines[depth]))
      return none;
    for (int child = nodes_[printed].child; child != none; child = nodes_[child].sibling)
      if (found.texts[child] == text) return child;
    const int added = add_node(printed, text);
    if (asked_.goal == search_goal::any_difference || is_inversion(added)) {
      add_order(added, 0, false, path);
      is_settled = true;
    }
    return is_settled ? none : added;
  }

  constexpr void end_at(int printed, int exit_status, int path) {
    for (int order = nodes_[printed].order; order != none; order = same_lines_[order])
      if (found.orders[order].exit_status == exit_status) return;
    const bool has_new_lines = nodes_[printed].order == none;
    add_order(printed, exit_status, true, path);
    if (asked_.goal == search_goal::any_difference) is_settled = has_new_lines && found.orders.size > 1;
    if (asked_.goal == search_goal::given_order)
      is_settled = is_given_order(printed) && (asked_.exit_status == none || asked_.exit_status == exit_status);
  }

  [[nodiscard]] constexpr bool has_only_steady_order() const {
    return found.orders.size == 1 && nodes_.size == found.orders[0].line_count + 1 && !found.refused;
  }

  /// Lengthens a path through the schedule's answers.
  constexpr int follow(int path, const buffer<bool>& answers) {
    if (answers.empty()) return path;
    answers_.append(answers.items, answers.size);
    return paths_.push({path, answers_.size - answers.size, answers.size});
  }

  constexpr void archive(archiver auto& io) {
    io(is_settled);
    found.archive(io);
    io.each(nodes_);
    io.each(same_lines_);
    io.each(paths_);
    io.each(answers_);
  }

private:
  /// Its text has the same index in `found.texts`.
  struct line_node {
    int parent;
    int child;
    int sibling;
    int depth;
    int order; // The last that was found to end here.
    constexpr void archive(archiver auto& io) { io(parent, child, sibling, depth, order); }
  };

  struct path_node {
    int parent;
    int first;
    int count;
    constexpr void archive(archiver auto& io) { io(parent, first, count); }
  };

  constexpr int add_node(int parent, text_view text) {
    found.texts.add(text);
    if (parent == none) return nodes_.push({none, none, none, 0, none});
    const int added = nodes_.push({parent, none, nodes_[parent].child, nodes_[parent].depth + 1, none});
    return nodes_[parent].child = added;
  }

  [[nodiscard]] constexpr bool is_inversion(int node) const {
    if (asked_.goal != search_goal::inversion || found.texts[node] != asked_.lines[1]) return false;
    do node = nodes_[node].parent;
    while (node != nothing_printed && found.texts[node] != asked_.lines[0]);
    return node == nothing_printed;
  }

  [[nodiscard]] constexpr bool is_given_order(int node) const {
    if (nodes_[node].depth != asked_.line_count) return false;
    while (node != nothing_printed && found.texts[node] == asked_.lines[nodes_[node].depth - 1])
      node = nodes_[node].parent;
    return node == nothing_printed;
  }

  constexpr void add_order(int printed, int exit_status, bool is_whole, int path) {
    const int first_line = found.line_texts.size;
    const int line_count = nodes_[printed].depth;
    found.line_texts.resize(first_line + line_count);
    for (int node = printed; node != nothing_printed; node = nodes_[node].parent)
      found.line_texts[first_line + nodes_[node].depth - 1] = node;

    buffer<int> steps;
    for (; path != none; path = paths_[path].parent) steps.push(path);
    const int first_answer = found.answers.size;
    while (!steps.empty()) {
      const path_node step = paths_[steps.pop()];
      found.answers.append(answers_.items + step.first, step.count);
    }
    same_lines_.push(nodes_[printed].order);
    nodes_[printed].order = found.orders.push(
        {first_line, line_count, exit_status, is_whole, first_answer, found.answers.size - first_answer});
  }

  inquiry asked_;
  buffer<line_node> nodes_;
  buffer<int> same_lines_; // For each order, an earlier one that differs only in its exit status.
  buffer<path_node> paths_;
  buffer<bool> answers_;
};

} // namespace ctloop::detail
