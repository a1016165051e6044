// Saves state as plain numbers, and loads it again. No allocation outlives a constant evaluation, so this is how a
// long run continues in the next one. It is also how the search forks a state, and how it sees that two are equal.
//
// A class takes part by listing its members, once for both directions:
//   constexpr void archive(archiver auto& io) { io(count, flag); io.each(records); inner.archive(io); }
// `io(...)` takes integers, bools and enums, and `io.each` takes buffers of those or of classes that take part.
#pragma once
#include <ctloop/support/buffer.hpp>

#include <type_traits>

namespace ctloop::detail {

using word = long long;

template <class T>
concept word_sized = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T>
concept archiver = requires { T::is_loading; };

/// The search renumbers values of such a type after saving them, so a saver notes where they are.
template <class T> inline constexpr bool is_relocatable = false;

class saver {
public:
  static constexpr bool is_loading = false;
  buffer<word> words;
  buffer<int> relocations;
  int slice = none; // Which constant evaluation this is, if the words are to outlive it.

  template <word_sized... Fields> constexpr void operator()(const Fields&... fields) {
    if (words.size + int{sizeof...(Fields)} > words.capacity) words.reserve(words.size + int{sizeof...(Fields)});
    if constexpr ((is_relocatable<Fields> || ...)) {
      int at = words.size;
      ((is_relocatable<Fields> && fields != Fields{} ? relocations.push(at++) : at++), ...);
    }
    ((words.items[words.size++] = static_cast<word>(fields)), ...);
  }

  // Most buffers are empty, so that case takes no further call.
  template <class T> constexpr void each(buffer<T>& list) {
    list.size == 0 && words.size < words.capacity ? void(words.items[words.size++] = 0)
                                                  : write(list.items, 0, list.size);
  }
  template <class T> constexpr void each(fifo<T>& queue) {
    queue.size == 0 && words.size < words.capacity ? void(words.items[words.size++] = 0)
                                                   : write(queue.items, queue.head, queue.size);
  }

private:
  template <class T> constexpr void write(T* items, int first, int last) {
    words.push(last - first);
    if constexpr (word_sized<T>) {
      using stored = std::conditional_t<std::is_same_v<T, char>, unsigned char, T>;
      words.reserve(words.size + last - first);
      word* const target = words.items;
      for (int from = first, to = words.size; from < last; ++from, ++to)
        target[to] = static_cast<word>(static_cast<stored>(items[from]));
      words.size += last - first;
    } else {
      for (int i = first; i < last; ++i) items[i].archive(*this);
    }
  }
};

/// Loads over whatever the object held before, so `archive` must list every member that changes.
class loader {
public:
  static constexpr bool is_loading = true;
  const word* next;
  const word* const* slices = nullptr; // What each earlier constant evaluation saved.

  template <word_sized... Fields> constexpr void operator()(Fields&... fields) {
    ((fields = static_cast<Fields>(*next++)), ...);
  }

  template <class T> constexpr void each(buffer<T>& list) {
    if ((list.size = static_cast<int>(*next++)) == 0) return;
    const int count = list.size;
    list.size = 0;
    list.reserve(count);
    list.size = count;
    T* const items = list.items;
    if constexpr (word_sized<T>) {
      const word* const source = next;
      for (int i = 0; i < count; ++i) items[i] = static_cast<T>(source[i]);
      next += count;
    } else {
      for (int i = 0; i < count; ++i) (items[i] = T{}).archive(*this);
    }
  }

  template <class T> constexpr void each(fifo<T>& queue) {
    queue.head = 0;
    each(static_cast<buffer<T>&>(queue));
  }
};

/// A running hash, for telling states apart cheaply.
struct fingerprint {
  unsigned long long value = 0;

  constexpr void add(word part) {
    value = (value ^ static_cast<unsigned long long>(part)) * 0x9E3779B97F4A7C15ULL + 1;
    value ^= value >> 29U;
  }
};

} // namespace ctloop::detail
