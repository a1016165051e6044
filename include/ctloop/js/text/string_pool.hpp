// Interned strings: equal text has one number. The compiled program has one pool, and a running script another.
#pragma once
#include <ctloop/js/text/text.hpp>
#include <ctloop/support/archive.hpp>

namespace ctloop::detail::js {

/// The hash of a concatenation continues from that of its left part.
constexpr unsigned hash_of(utf16_view text, unsigned hash = 0) {
  for (int i = 0; i < text.size; ++i) hash = hash * 1000003U + text.units[i] + 1;
  return hash;
}

class string_pool {
public:
  struct entry {
    int start;
    int size;
    int spare; ///< Free units after the text, so that `s += x` in a loop takes linear time.
    unsigned hash;
    int next_in_bucket;

    constexpr void archive(archiver auto& io) { io(start, size, spare, hash, next_in_bucket); }
  };

  buffer<char16_t> units;
  buffer<entry> entries;

  [[nodiscard]] constexpr utf16_view view(int id) const {
    const entry& found = entries.items[id];
    return found.size == 0 ? utf16_view{} : utf16_view{units.items + found.start, found.size};
  }

  /// Looks for the text `head` + `tail`.
  [[nodiscard]] constexpr int find(utf16_view head, utf16_view tail, unsigned hash) const {
    if (buckets.size == 0) return none;
    for (int id = buckets.items[hash % static_cast<unsigned>(buckets.size)]; id != none;
         id = entries.items[id].next_in_bucket) {
      const entry& candidate = entries.items[id];
      if (candidate.hash != hash || candidate.size != head.size + tail.size) continue;
      int same = 0;
      while (same < candidate.size && units.items[candidate.start + same] ==
                                          (same < head.size ? head.units[same] : tail.units[same - head.size]))
        ++same;
      if (same == candidate.size) return id;
    }
    return none;
  }

  /// Adds the text `head` + `tail`, which is not here yet. Either part may be a view of this pool.
  constexpr int add(utf16_view head, utf16_view tail, unsigned hash) {
    const int size = head.size + tail.size;
    const int spare = tail.size > 0 && head.size >= long_string ? size : 0;
    buffer<char16_t> outgrown; // Keeps the views alive.
    if (units.size + size + spare > units.capacity) {
      outgrown.reserve(2 * units.size + size + spare + 128);
      outgrown.append(units.items, units.size);
      outgrown.swap(units);
    }
    const int start = units.size;
    char16_t* const target = units.items + start;
    for (int i = 0; i < head.size; ++i) target[i] = head.units[i];
    for (int i = 0; i < tail.size; ++i) target[head.size + i] = tail.units[i];
    units.size += size;
    if (spare > 0) units.resize(units.size + spare);
    return link({start, size, spare, hash, none});
  }

  /// Adds string `id` + `tail` by sharing the text of `id`, which has enough spare units.
  constexpr int extend(int id, utf16_view tail, unsigned hash) {
    const entry head = entries.items[id];
    entries.items[id].spare = 0;
    for (int i = 0; i < tail.size; ++i) units.items[head.start + head.size + i] = tail.units[i];
    return link({head.start, head.size + tail.size, head.spare - tail.size, hash, none});
  }

  constexpr int intern(utf16_view text) {
    const unsigned hash = hash_of(text);
    const int id = find(text, {}, hash);
    return id != none ? id : add(text, {}, hash);
  }

  constexpr void archive(archiver auto& io) {
    io.each(units);
    io.each(entries);
    io.each(buckets);
  }

private:
  static constexpr int long_string = 128;
  buffer<int> buckets;

  constexpr int link(entry added) {
    const int id = entries.push(added);
    int first_unlinked = id;
    if (entries.size > 2 * buckets.size) {
      const int count = 8 * buckets.size + 7;
      buckets.clear();
      buckets.resize(count, none);
      first_unlinked = 0;
    }
    for (int i = first_unlinked; i <= id; ++i) {
      int& bucket = buckets.items[entries.items[i].hash % static_cast<unsigned>(buckets.size)];
      entries.items[i].next_in_bucket = bucket;
      bucket = i;
    }
    return id;
  }
};

} // namespace ctloop::detail::js
