// The saved states of one layer of the search. A state that allows nothing new is not kept.
#pragma once
#include <ctloop/explore/zone.hpp>
#include <ctloop/support/sorted_queue.hpp>

namespace ctloop::detail {

struct saved_state {
  int printed; // Its node in the tree of outputs.
  int path;    // Its node in the tree of answers.
  int readings;
  int size;   // In words, of which the last `readings * readings` are its zone.
  int offset; // In this frontier's words, or in those of `slice`.
  int slice;  // A state that outlives a constant evaluation stays where that one left it.
  int twin;   // An earlier state with the same hash.
  bool is_covered;
  word hash;
  const word* frozen;

  constexpr void archive(archiver auto& io) {
    io(printed, path, readings, size, offset, slice, twin, is_covered, hash);
  }
};

class frontier {
public:
  buffer<saved_state> states;
  saver store;

  [[nodiscard]] constexpr const word* words_of(const saved_state& state) const {
    return (state.slice == none ? store.words.items : state.frozen) + state.offset;
  }

  struct effect {
    int work;
    bool has_widened;
  };

  /// Takes the state that `store` has just saved from `added.offset` on. It may be united with states from
  /// `first_to_unite` on: where their union is a zone or, if it `widens`, into the least zone that holds both.
  constexpr effect add(saved_state added, int first_to_unite, bool widens) {
    word* const words = store.words.items + added.offset;
    const int cells = added.readings * added.readings;
    const int exact = added.size - cells;
    auto hash = static_cast<unsigned long long>(added.printed);
    for (int i = 0; i < exact; ++i) hash = hash * 0x100000001B3ULL + static_cast<unsigned long long>(words[i]);
    added.hash = static_cast<word>(hash);

    effect made{100 + exact, false};
    const int first_twin = by_hash_.find(added.hash);
    for (int id = first_twin; id != none;) {
      saved_state& known = states[id];
      const bool may_unite = id >= first_to_unite;
      id = known.twin;
      if (known.is_covered || known.printed != added.printed || known.size != added.size) continue;
      const word* const known_words = words_of(known);
      made.work += 20 + exact;
      if (!are_equal(known_words, words, exact)) continue;
      const word* const known_zone = known_words + exact;
      word* const own_zone = words + exact;
      made.work += 2 * cells;
      if (zone::includes(known_zone, own_zone, added.readings)) {
        store.words.size = added.offset;
        return made;
      }
      known.is_covered = zone::includes(own_zone, known_zone, added.readings);
      if (known.is_covered || !may_unite) continue;
      if (!widens && !zone::union_is_zone(known_zone, own_zone, added.readings, made.work)) continue;
      zone::take_hull(own_zone, known_zone, added.readings);
      known.is_covered = true;
      made.has_widened = widens;
      id = first_twin; // The larger zone may now join one that it could not.
    }
    const int id = states.push(added);
    if (numeric_order by_number; first_twin == none) {
      by_hash_.insert(id, added.hash, by_number);
    } else {
      states[id].twin = states[first_twin].twin;
      states[first_twin].twin = id;
    }
    return made;
  }

  constexpr void clear() {
    states.clear();
    store.words.clear();
    by_hash_.clear();
  }

  constexpr void archive(saver& io) {
    by_hash_.archive(io);
    io(states.size);
    for (saved_state state : states) {
      const bool freezes = state.slice == none && !state.is_covered;
      const int count = freezes ? state.size : 0;
      io(count);
      if (freezes) {
        io.words.append(words_of(state), count);
        state.offset = io.words.size - count;
        state.slice = io.slice;
      }
      state.archive(io);
    }
  }

  constexpr void archive(loader& io) {
    by_hash_.archive(io);
    states.resize(static_cast<int>(*io.next++));
    for (saved_state& state : states) {
      io.next += 1 + *io.next;
      state.archive(io);
      state.frozen = state.slice == none ? nullptr : io.slices[state.slice];
    }
  }

private:
  static constexpr bool are_equal(const word* left, const word* right, int count) {
    while (--count >= 0 && left[count] == right[count]) {
    }
    return count < 0;
  }

  sorted_queue<word> by_hash_;
};

} // namespace ctloop::detail
