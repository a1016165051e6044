// A scenario that is built at run time: a tree to edit, and the program that it lowers to.
#pragma once
#include <ctloop/steps/interpreter.hpp>
#include <ctloop/steps/lowering.hpp>

#include <algorithm>
#include <deque>
#include <string>
#include <utility>
#include <vector>

namespace conformance {

using ctloop::detail::operation;

/// A `step_node` that owns its parts.
struct step_tree {
  operation op = operation::steps;
  std::vector<step_tree> children{};
  std::string text{};
  long long number = 0;
  std::string second{};
};

inline step_tree tree_of(const ctloop::detail::step_node& node) {
  step_tree tree{node.op, {}, {node.text, static_cast<std::size_t>(node.length)}, node.number, node.second};
  for (int i = 0; i < node.child_count; ++i) tree.children.push_back(tree_of(*node.children[i]));
  return tree;
}

inline bool uses(const step_tree& tree, operation op) {
  return tree.op == op || std::ranges::any_of(tree.children, [&](const step_tree& child) { return uses(child, op); });
}

/// A program points into its nodes, and they into the tree, so the three stay together and in one place.
class lowered_tree {
public:
  explicit lowered_tree(step_tree tree) : tree_(std::move(tree)), program_(ctloop::detail::lower(*add(tree_))) {}
  lowered_tree(const lowered_tree&) = delete;
  lowered_tree& operator=(const lowered_tree&) = delete;

  [[nodiscard]] const ctloop::detail::step_program& program() const { return program_; }

private:
  const ctloop::detail::step_node* add(const step_tree& tree) {
    auto& children = child_lists_.emplace_back();
    for (const step_tree& child : tree.children) children.push_back(add(child));
    nodes_.push_back({tree.op, static_cast<int>(children.size()), children.data(), tree.number, tree.text.c_str(),
                      static_cast<int>(tree.text.size()), tree.second.c_str()});
    return &nodes_.back();
  }

  step_tree tree_;
  std::deque<std::vector<const ctloop::detail::step_node*>> child_lists_;
  std::deque<ctloop::detail::step_node> nodes_;
  ctloop::detail::step_program program_;
};

} // namespace conformance
