// Growable arrays for constant evaluation, where std::vector costs over twice as much and is slow to include.
#pragma once

#include <type_traits>

namespace ctloop::detail {

/// All state is linked by index, and this index links to nothing.
inline constexpr int none = -1;

/// A growable array. Growth is cheapest for a T without default member initializers: spare slots stay untouched.
/// The members are public since a call costs a compiler several times what `items[i]` does.
template <class T> struct buffer {
  T* items = nullptr;
  int size = 0;
  int capacity = 0;

  /// A compiler pays far more to move a number than to leave a slot unused.
  static constexpr int growth = std::is_integral_v<T> ? 8 : 2;

  constexpr buffer() = default;
  constexpr buffer(const buffer& other) { append(other.items, other.size); }
  constexpr buffer(buffer&& other) noexcept { swap(other); }
  constexpr buffer& operator=(buffer other) noexcept {
    swap(other);
    return *this;
  }
  constexpr ~buffer() { delete[] items; }

  constexpr T& operator[](int index) { return items[index]; }
  constexpr const T& operator[](int index) const { return items[index]; }
  constexpr T& back() { return items[size - 1]; }
  [[nodiscard]] constexpr const T& back() const { return items[size - 1]; }
  [[nodiscard]] constexpr T* begin() const { return items; }
  [[nodiscard]] constexpr T* end() const { return size == 0 ? items : items + size; }
  [[nodiscard]] constexpr bool empty() const { return size == 0; }

  /// Returns the new item's index.
  constexpr int push(T item) {
    if (size == capacity) reserve(size + 1);
    items[size] = static_cast<T&&>(item);
    return size++;
  }
  constexpr T pop() { return static_cast<T&&>(items[--size]); }
  constexpr void clear() { size = 0; }

  constexpr void append(const T* source, int count) {
    reserve(size + count);
    T* const target = items;
    for (int from = 0, to = size; from < count; ++from, ++to) target[to] = source[from];
    size += count;
  }

  constexpr void resize(int new_size, T filler = T{}) {
    reserve(new_size);
    for (int i = size; i < new_size; ++i) items[i] = filler;
    size = new_size;
  }

  constexpr void insert(int index, T item) {
    push(item);
    for (int i = size - 1; i > index; --i) items[i] = items[i - 1];
    items[index] = item;
  }

  constexpr void erase(int index) {
    for (int i = index + 1; i < size; ++i) items[i - 1] = items[i];
    --size;
  }

  constexpr void reserve(int wanted) {
    if (wanted <= capacity) return;
    capacity = (wanted < growth * capacity ? growth * capacity : wanted) + 16;
    T* const old = items;
    T* const larger = new T[static_cast<unsigned>(capacity)];
    for (int i = 0, count = size; i < count; ++i) larger[i] = static_cast<T&&>(old[i]);
    items = larger;
    delete[] old;
  }

  constexpr void swap(buffer& other) noexcept {
    T* const own_items = items;
    const int own_size = size;
    const int own_capacity = capacity;
    items = other.items;
    size = other.size;
    capacity = other.capacity;
    other.items = own_items;
    other.size = own_size;
    other.capacity = own_capacity;
  }
};

/// A first-in, first-out queue. It is empty exactly when `size` is 0.
template <class T> struct fifo : buffer<T> {
  int head = 0;

  constexpr T& front() { return this->items[head]; }
  [[nodiscard]] constexpr T* begin() const { return this->size == 0 ? this->items : this->items + head; }
  [[nodiscard]] constexpr int length() const { return this->size - head; }

  constexpr T take() {
    const T item = this->items[head];
    if (++head == this->size) head = this->size = 0;
    return item;
  }

  constexpr void clear() { head = this->size = 0; }
};

} // namespace ctloop::detail
