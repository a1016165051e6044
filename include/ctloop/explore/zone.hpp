// All the values that some clock readings may have together, as a bound on the difference of each pair
// (a difference-bound matrix). The bounds are kept tight, so a question takes one look-up.
#pragma once
#include <ctloop/explore/slack_schedule.hpp>

namespace ctloop::detail {

/// A symbolic instant is an unknown reading plus a known number of milliseconds.
struct symbolic {
  int reading; // From 0.
  long long offset;

  static constexpr unsigned offset_bits = 44;

  static constexpr symbolic of(instant moment) {
    // An offset may be slightly negative, so it is stored around the middle of its range.
    const auto bits = static_cast<long long>(moment);
    return {static_cast<int>(bits >> offset_bits) - 1,
            (bits & ((1LL << offset_bits) - 1)) - (1LL << (offset_bits - 1))};
  }

  [[nodiscard]] constexpr instant as_instant() const {
    return instant{((reading + 1LL) << offset_bits) + (1LL << (offset_bits - 1)) + offset};
  }
};

class zone {
public:
  int size = 1;        // How many readings. The first is the start of the run.
  buffer<word> bounds; // `bounds[cell(a, b)]` is the most that `a - b` can be.

  constexpr zone() { bounds.push(0); }

  /// The matrix is stored in L-shaped layers, so a new reading only appends to it. The innermost loops below spell
  /// this formula out, because a call would double what they cost a compiler.
  static constexpr int cell(int a, int b) { return a >= b ? a * a + b : b * b + b + 1 + a; }

  /// The window is never empty, so the new reading says nothing about the others.
  constexpr instant add_reading(const time_window& window) {
    const int added = size++;
    bounds.reserve(size * size);
    bounds.size = size * size;
    word* const all = bounds.items;
    word* const above = all + added * added; // added - other
    word* const below = above + size;        // other - added
    for (int i = 0; i < window.before_count; ++i) {
      const auto [end, offset] = symbolic::of(window.before[i]);
      for (int other = 0; other < added; ++other)
        if (const word bound = all[end >= other ? end * end + other : other * other + other + 1 + end] + offset;
            i == 0 || bound < above[other])
          above[other] = bound;
    }
    above[added] = 0;
    for (int i = 0; i < window.after_count; ++i) {
      const auto [start, offset] = symbolic::of(window.after[i]);
      for (int other = 0; other < added; ++other)
        if (const word bound = all[other >= start ? other * other + start : start * start + start + 1 + other] - offset;
            i == 0 || bound < below[other])
          below[other] = bound;
    }
    return symbolic{added, 0}.as_instant();
  }

  /// Keeps only the values with `a - b <= most`. Returns how many bounds it looked at.
  constexpr int require(int a, int b, word most) {
    word* const all = bounds.items;
    buffer<word> from_b;
    from_b.reserve(size);
    word* const tail = from_b.items;
    for (int j = 0; j < size; ++j) tail[j] = all[b >= j ? b * b + j : j * j + j + 1 + b];
    int visited = size;
    for (int i = 0; i < size; ++i) {
      const word head = all[cell(i, a)] + most;
      if (head >= all[cell(i, b)]) continue;
      visited += size;
      for (int j = 0; j < size; ++j)
        if (word& bound = all[i >= j ? i * i + j : j * j + j + 1 + i]; head + tail[j] < bound) bound = head + tail[j];
    }
    return visited;
  }

  /// Appends the matrix of just these moments, in this order.
  constexpr void project(const buffer<symbolic>& kept, buffer<word>& out) const {
    out.reserve(out.size + kept.size * kept.size);
    const word* const all = bounds.items;
    const symbolic* const moments = kept.items;
    word* const target = out.items + out.size;
    for (int i = 0; i < kept.size; ++i) {
      const auto [a, shift] = moments[i];
      word* const above = target + i * i;
      word* const below = above + i + 1;
      for (int j = 0, b = 0; j <= i; ++j)
        b = moments[j].reading, above[j] = all[a >= b ? a * a + b : b * b + b + 1 + a] + shift - moments[j].offset;
      for (int j = 0, b = 0; j < i; ++j)
        b = moments[j].reading, below[j] = all[b >= a ? b * b + a : a * a + a + 1 + b] - shift + moments[j].offset;
    }
    out.size += kept.size * kept.size;
  }

  constexpr void load(const word* matrix, int readings) {
    size = readings;
    bounds.clear();
    bounds.append(matrix, readings * readings);
  }

  /// Widens `matrix` to the least zone that also holds `other`.
  static constexpr void take_hull(word* matrix, const word* other, int readings) {
    for (int i = 0, count = readings * readings; i < count; ++i)
      if (other[i] > matrix[i]) matrix[i] = other[i];
  }

  /// Whether the hull of two zones holds nothing more than they do, as when a question split them in vain. It cuts
  /// from the hull what `first` lacks, one bound at a time; each piece must lie in `second`. It adds its work to
  /// `work`, and says no where that would be large.
  static constexpr bool union_is_zone(const word* first, const word* second, int readings, int& work) {
    const int count = readings * readings;
    zone remainder;
    remainder.load(first, readings);
    word* const rest = remainder.bounds.items;
    take_hull(rest, second, readings);
    for (int cuts_left = 2 + 4000 / count; cuts_left-- > 0;) {
      work += 50 + 8 * count;
      int widest = 0;
      for (int i = 1; i < count; ++i) widest = rest[i] - first[i] > rest[widest] - first[widest] ? i : widest;
      if (rest[widest] == first[widest]) return true;
      int layer = 0;
      while ((layer + 1) * (layer + 1) <= widest) ++layer;
      const int along = widest - layer * layer;
      const int a = along <= layer ? layer : along - layer - 1;
      const int b = along <= layer ? along : layer;
      if (!remainder.lies_within(second, b, a, -first[widest] - 1)) return false;
      remainder.require(a, b, first[widest]);
    }
    return false;
  }

  /// Whether the values with `a - b <= most` are all in `outer`.
  [[nodiscard]] constexpr bool lies_within(const word* outer, int a, int b, word most) const {
    const word* const all = bounds.items;
    for (int i = 0; i < size; ++i) {
      const word head = all[cell(i, a)] + most;
      int j = 0;
      for (int at = 0; j < size; ++j)
        if (at = i >= j ? i * i + j : j * j + j + 1 + i; all[at] > outer[at] && head + all[cell(b, j)] > outer[at])
          break;
      if (j < size) return false;
    }
    return true;
  }

  static constexpr bool includes(const word* outer, const word* inner, int readings) {
    int i = readings * readings;
    while (--i >= 0 && inner[i] <= outer[i]) {
    }
    return i < 0;
  }

  constexpr void archive(archiver auto& io) {
    io(size);
    io.each(bounds);
  }
};

} // namespace ctloop::detail
