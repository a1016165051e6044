// A priority queue that keeps equal keys in order of arrival and can drop any entry.
//
// It is a treap whose priorities are hashes of the ids. Its shape therefore depends only on what it holds, not on
// its history, so two equal queues are saved as equal words. A binary heap would need sequence numbers, which differ.
#pragma once
#include <ctloop/support/archive.hpp>

namespace ctloop::detail {

template <class Order, class Key>
concept key_order = requires(Order& order, Key key) { static_cast<bool>(order.precedes(key, key)); };

struct numeric_order {
  static constexpr bool precedes(long long left, long long right) { return left <= right; }
};

/// Entries are the caller's small, non-negative ids.
template <word_sized Key> class sorted_queue {
public:
  int first = none;

  [[nodiscard]] constexpr Key key_of(int id) const { return nodes_.items[id].key; }
  [[nodiscard]] constexpr bool holds(int id) const { return id < nodes_.size && nodes_.items[id].parent != absent; }

  constexpr void insert(int id, Key key, key_order<Key> auto& order) {
    while (nodes_.size <= id) nodes_.push({Key{}, absent, {none, none}});
    node* const nodes = nodes_.items;
    if (first == none) {
      nodes[id] = {key, none, {none, none}};
      first = last_ = root_ = id;
      return;
    }
    int parent = last_;
    int side = after;
    if (order.precedes(nodes[last_].key, key)) {
      last_ = id;
    } else {
      for (int at = root_; at != none; at = nodes[at].child[side]) {
        parent = at;
        side = at != last_ && order.precedes(nodes[at].key, key) ? after : before;
      }
      if (parent == first && side == before) first = id;
    }
    nodes[id] = {key, parent, {none, none}};
    nodes[parent].child[side] = id;
    while (nodes[id].parent != none && priority(id) > priority(nodes[id].parent)) lift(id);
  }

  constexpr void erase(int id) {
    if (id == first) first = neighbour(id, after);
    if (id == last_) last_ = neighbour(id, before);
    node& leaving = nodes_.items[id];
    const int* const child = leaving.child;
    while (child[before] != none && child[after] != none)
      lift(priority(child[before]) > priority(child[after]) ? child[before] : child[after]);
    replace(id, child[before] != none ? child[before] : child[after]);
    leaving = {Key{}, absent, {none, none}};
  }

  constexpr void clear() {
    nodes_.clear();
    first = last_ = root_ = none;
  }

  constexpr int take_first() {
    const int id = first;
    erase(id);
    return id;
  }

  [[nodiscard]] constexpr int next(int id) const { return neighbour(id, after); }

  [[nodiscard]] constexpr int previous(int id) const { return neighbour(id, before); }

  /// For keys that compare as plain numbers.
  [[nodiscard]] constexpr int find(Key key) const {
    int at = root_;
    while (at != none && nodes_.items[at].key != key) at = nodes_.items[at].child[nodes_.items[at].key < key];
    return at;
  }

  constexpr void archive(archiver auto& io) {
    io(first, last_, root_);
    io.each(nodes_);
  }

private:
  static constexpr int before = 0;
  static constexpr int after = 1;
  static constexpr int absent = -2;

  struct node {
    Key key;
    int parent;
    int child[2];
    constexpr void archive(archiver auto& io) { io(key, parent, child[0], child[1]); }
  };

  static constexpr unsigned priority(int id) {
    const unsigned spread = static_cast<unsigned>(id) * 0x9E3779B1U;
    return (spread ^ (spread >> 15U)) * 0x85EBCA6BU;
  }

  [[nodiscard]] constexpr int neighbour(int id, int side) const {
    const node* const nodes = nodes_.items;
    if (int at = nodes[id].child[side]; at != none) {
      while (nodes[at].child[1 - side] != none) at = nodes[at].child[1 - side];
      return at;
    }
    while (nodes[id].parent != none && nodes[nodes[id].parent].child[side] == id) id = nodes[id].parent;
    return nodes[id].parent;
  }

  /// Hangs `successor` where `id` hangs.
  constexpr void replace(int id, int successor) {
    node* const nodes = nodes_.items;
    const int parent = nodes[id].parent;
    if (successor != none) nodes[successor].parent = parent;
    (parent == none ? root_ : nodes[parent].child[nodes[parent].child[after] == id]) = successor;
  }

  /// Rotates `id` above its parent.
  constexpr void lift(int id) {
    node* const nodes = nodes_.items;
    const int parent = nodes[id].parent;
    const int side = nodes[parent].child[after] == id ? after : before;
    const int inner = nodes[id].child[1 - side];
    replace(parent, id);
    nodes[parent].child[side] = inner;
    if (inner != none) nodes[inner].parent = parent;
    nodes[id].child[1 - side] = parent;
    nodes[parent].parent = id;
  }

  buffer<node> nodes_;
  int last_ = none;
  int root_ = none;
};

} // namespace ctloop::detail
