// Arrays for results. They are as plain as std::array and std::span, whose headers cost more than all of the engine's.
#pragma once

#include <cstddef>

namespace ctloop {

template <class T> class array_view {
public:
  constexpr array_view() = default;
  constexpr array_view(const T* first, int count) : first_(first), count_(static_cast<std::size_t>(count)) {}

  [[nodiscard]] constexpr std::size_t size() const { return count_; }
  [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
  [[nodiscard]] constexpr const T* data() const { return first_; }
  [[nodiscard]] constexpr const T* begin() const { return first_; }
  [[nodiscard]] constexpr const T* end() const { return first_ + count_; }
  [[nodiscard]] constexpr const T& front() const { return first_[0]; }
  [[nodiscard]] constexpr const T& back() const { return first_[count_ - 1]; }
  constexpr const T& operator[](std::size_t index) const { return first_[index]; }

  friend constexpr bool operator==(array_view left, array_view right) {
    std::size_t same = 0;
    while (same < left.count_ && same < right.count_ && left[same] == right[same]) ++same;
    return same == left.count_ && same == right.count_;
  }

private:
  const T* first_ = nullptr;
  std::size_t count_ = 0;
};

namespace detail {

/// Static storage for an `array_view`. It has a spare item, since no array may be empty.
template <class T, int Count> struct constant_array {
  T items[static_cast<std::size_t>(Count) + 1]{};

  /// `item_at(index)` makes each item.
  constexpr explicit constant_array(auto item_at) {
    for (int index = 0; index < Count; ++index) items[index] = item_at(index);
  }

  [[nodiscard]] constexpr array_view<T> view() const { return {items, Count}; }
};

} // namespace detail
} // namespace ctloop
