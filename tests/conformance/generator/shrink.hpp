// Makes a scenario smaller for as long as it keeps some property, such as being judged wrongly.
#pragma once
#include "step_tree.hpp"

#include <algorithm>
#include <concepts>

namespace conformance {

inline int size_of(const step_tree& tree) {
  int size = 1;
  for (const step_tree& child : tree.children) size += size_of(child);
  return size;
}

/// Every tree that lacks one step, with or without that step's children.
inline std::vector<step_tree> cuts_of(const step_tree& tree) {
  std::vector<step_tree> cuts;
  for (auto child = tree.children.begin(); child != tree.children.end(); ++child) {
    const auto replace_child = [&](const std::vector<step_tree>& others) {
      std::vector<step_tree>& children = cuts.emplace_back(tree).children;
      children.insert(children.erase(children.begin() + (child - tree.children.begin())), others.begin(), others.end());
    };
    const bool has_one_operand = tree.op == operation::named ||
                                 (ctloop::detail::traits_of(tree.op).children == ctloop::detail::children_are::values &&
                                  (tree.op < operation::promise_all || tree.op > operation::promise_any));
    const bool is_needed = has_one_operand || tree.op == operation::on_either ||
                           (tree.op == operation::chain && child == tree.children.begin());
    if (!is_needed) replace_child({});
    if (is_needed && size_of(*child) > 1) replace_child({{operation::undefined}});
    if (child->children.size() == 1 || (!is_needed && !child->children.empty())) replace_child(child->children);
    // A clause or a link cannot stand alone, but its body can.
    for (const step_tree& part : child->children)
      if (!is_needed && !part.children.empty()) replace_child(part.children);
    for (const step_tree& smaller : cuts_of(*child)) replace_child({smaller});
  }
  return cuts;
}

/// `first_that_holds` is given a batch of well-formed scenarios, since a real engine is slow to start. It returns the
/// index of one that has the property, or the batch's size.
template <std::invocable<const std::vector<step_tree>&> Test>
step_tree shrink(step_tree scenario, Test first_that_holds) {
  while (true) {
    std::vector<step_tree> cuts = cuts_of(scenario);
    std::erase_if(cuts, [](const step_tree& cut) { return static_cast<bool>(lowered_tree(cut).program().refused); });
    std::sort(cuts.begin(), cuts.end(),
              [](const step_tree& left, const step_tree& right) { return size_of(left) < size_of(right); });
    const std::size_t found = first_that_holds(cuts);
    if (found == cuts.size()) return scenario;
    scenario = cuts[found];
  }
}

} // namespace conformance
