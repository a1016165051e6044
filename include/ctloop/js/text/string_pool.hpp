// Interned strings: equal text has one number. The compiled program has one pool, and a running script another.
#pragma once
#include <ctloop/js/text/text.hpp>
#include <ctloop/support/archive.hpp>

namespace ctloop::detail::js {

inline constexpr unsigned hash_base = 1000003;

/// The hash of a concatenation continues from that of its left part.
constexpr unsigned hash_of(utf16_view text, unsigned hash = 0) {
  for (int i = 0; i < text.size; ++i) hash = hash * hash_base + text.units[i] + 1;
  return hash;
}

/// The same without reading the right part.
constexpr unsigned hash_of_both(unsigned head_hash, unsigned tail_hash, int tail_size) {
  for (unsigned power = hash_base; tail_size > 0; tail_size /= 2, power *= power)
    if (tail_size % 2 == 1) head_hash *= power;
  return head_hash + tail_hash;
}

class string_pool {
public:
  /// From this length on, a concatenation has free units around it, so that a loop builds a string in linear time.
  static constexpr int long_string = 128;

  struct entry {
    int start;
    int size;
    int spare_before;
    int spare_after;
    unsigned hash;
    int next_in_bucket;

    constexpr void archive(archiver auto& io) { io(start, size, spare_before, spare_after, hash, next_in_bucket); }
  };

  buffer<char16_t> units;
  buffer<entry> entries;

  [[nodiscard]] constexpr utf16_view view(int id) const {
    const entry& found = entries.items[id];
    return found.size == 0 ? utf16_view{} : utf16_view{units.items + found.start, found.size};
  }

  /// Looks for the text `head` + `tail`, and adds the length of any long comparison to `work`.
  constexpr int find(utf16_view head, utf16_view tail, unsigned hash, long long& work) const {
    if (buckets.size == 0) return none;
    for (int id = buckets.items[hash % static_cast<unsigned>(buckets.size)]; id != none;
         id = entries.items[id].next_in_bucket) {
      const entry& candidate = entries.items[id];
      if (candidate.hash != hash || candidate.size != head.size + tail.size) continue;
      if (candidate.size == 0) return id;
      const char16_t* const text = units.items + candidate.start;
      if (is_same(text, head, work) && is_same(text + head.size, tail, work)) return id;
    }
    return none;
  }

  /// Adds the text `head` + `tail`, which is not here yet. Either part may be a view of this pool.
  constexpr int add(utf16_view head, utf16_view tail, unsigned hash) {
    const int size = head.size + tail.size;
    const int spare = head.size > 0 && tail.size > 0 && size >= long_string ? size / 2 : 0;
    buffer<char16_t> outgrown; // Keeps the views alive.
    if (units.size + size + 2 * spare > units.capacity) {
      outgrown.reserve(2 * units.size + size + 2 * spare + 256);
      outgrown.append(units.items, units.size);
      outgrown.swap(units);
    }
    const int start = units.size + spare;
    if (spare > 0) units.resize(start + size + spare);
    units.size = start + size + spare;
    char16_t* const target = units.items + start;
    for (int i = 0; i < head.size; ++i) target[i] = head.units[i];
    for (int i = 0; i < tail.size; ++i) target[head.size + i] = tail.units[i];
    return link({start, size, spare, spare, hash, none});
  }

  /// Adds `before` + string `id` + `after` by sharing its text. Returns `none` if it has too few spare units.
  constexpr int extend(int id, utf16_view before, utf16_view after, unsigned hash) {
    const entry old = entries.items[id];
    if (before.size > old.spare_before || after.size > old.spare_after) return none;
    entries.items[id].spare_before = entries.items[id].spare_after = 0;
    const int start = old.start - before.size;
    for (int i = 0; i < before.size; ++i) units.items[start + i] = before.units[i];
    for (int i = 0; i < after.size; ++i) units.items[old.start + old.size + i] = after.units[i];
    return link({start, before.size + old.size + after.size, old.spare_before - before.size,
                 old.spare_after - after.size, hash, none});
  }

  constexpr int intern(utf16_view text) {
    const unsigned hash = hash_of(text);
    long long work = 0;
    const int id = find(text, {}, hash, work);
    return id != none ? id : add(text, {}, hash);
  }

  constexpr void archive(archiver auto& io) {
    io.each(units);
    io.each(entries);
    io.each(buckets);
  }

private:
  buffer<int> buckets;

  static constexpr bool is_same(const char16_t* text, utf16_view part, long long& work) {
    if (part.size >= long_string && text == part.units) return true;
    if (part.size >= long_string) work += part.size;
    int same = 0;
    while (same < part.size && text[same] == part.units[same]) ++same;
    return same == part.size;
  }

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
