// Views of UTF-8 text and of lists. <string_view> and <span> would double what it costs to include ctloop.
#pragma once
#include <ctloop/support/buffer.hpp>

#include <cstddef>
#include <type_traits>

namespace ctloop {

/// Text that is stored elsewhere. It compares with literals, and converts to std::string_view and std::string.
class text_view {
public:
  constexpr text_view() = default;
  constexpr text_view(const char* first, int length) : first_(first), length_(length) {}
  constexpr text_view(const char* terminated) : first_(terminated) {
    while (terminated[length_] != '\0') ++length_;
  }
  template <class String>
    requires requires(const String& string) { typename String::traits_type; }
  constexpr text_view(const String& string) : first_(string.data()), length_(static_cast<int>(string.size())) {}

  [[nodiscard]] constexpr const char* data() const { return first_; }
  [[nodiscard]] constexpr int size() const { return length_; }
  [[nodiscard]] constexpr const char* begin() const { return first_; }
  [[nodiscard]] constexpr const char* end() const { return first_ + length_; }
  constexpr char operator[](int index) const { return first_[index]; }

  template <class String>
    requires requires { typename String::traits_type; } && std::is_constructible_v<String, const char*, std::size_t>
  constexpr explicit(requires { typename String::allocator_type; }) operator String() const {
    return String(first_, static_cast<std::size_t>(length_));
  }

  friend constexpr bool operator==(text_view left, text_view right) {
    if (left.length_ != right.length_) return false;
    for (int i = 0; i < left.length_; ++i)
      if (left.first_[i] != right.first_[i]) return false;
    return true;
  }

private:
  const char* first_ = "";
  int length_ = 0;
};

namespace detail {

constexpr void append(buffer<char>& text, text_view more) { text.append(more.data(), more.size()); }

constexpr void append_number(buffer<char>& text, long long number) {
  if (number < 0) text.push('-');
  const int first_digit = text.size;
  do {
    const auto digit = static_cast<int>(number % 10);
    text.insert(first_digit, static_cast<char>('0' + (digit < 0 ? -digit : digit)));
    number /= 10;
  } while (number != 0);
}

constexpr text_view view_of(const buffer<char>& text) {
  return text.size == 0 ? text_view{} : text_view{text.items, text.size};
}

/// Many texts in one allocation, each known by its index.
class text_table {
public:
  constexpr int add(text_view text) {
    append(bytes_, text);
    return ends_.push(bytes_.size);
  }

  constexpr text_view operator[](int index) const {
    const int first = offset_of(index);
    return first == ends_.items[index] ? text_view{} : text_view{bytes_.items + first, ends_.items[index] - first};
  }

  [[nodiscard]] constexpr int size() const { return ends_.size; }
  [[nodiscard]] constexpr int offset_of(int index) const { return index == 0 ? 0 : ends_.items[index - 1]; }
  [[nodiscard]] constexpr const char* bytes() const { return bytes_.items; }
  [[nodiscard]] constexpr int byte_count() const { return bytes_.size; }
  constexpr void clear() { bytes_.size = ends_.size = 0; }

  constexpr void archive(auto& io) {
    io.each(bytes_);
    io.each(ends_);
  }

private:
  buffer<char> bytes_;
  buffer<int> ends_;
};

} // namespace detail
} // namespace ctloop
