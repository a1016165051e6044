// Whole numbers of any size, with just the operations that exact conversion of doubles needs.
#pragma once
#include <ctloop/support/buffer.hpp>

namespace ctloop::detail::js {

using uint64 = unsigned long long;

class natural {
public:
  constexpr explicit natural(uint64 initial = 0) {
    for (; initial != 0; initial >>= 32) limbs.push(static_cast<unsigned>(initial));
  }

  [[nodiscard]] constexpr bool is_zero() const { return limbs.size == 0; }
  [[nodiscard]] constexpr int bit_count() const {
    return limbs.size == 0 ? 0 : 32 * limbs.size - __builtin_clz(limbs.back());
  }

  /// `factor` is not 0.
  constexpr void multiply_add(unsigned factor, unsigned addend = 0) {
    uint64 carry = addend;
    for (int i = 0; i < limbs.size; ++i, carry >>= 32)
      limbs.items[i] = static_cast<unsigned>(carry += uint64{limbs.items[i]} * factor);
    if (carry != 0) limbs.push(static_cast<unsigned>(carry));
  }

  /// Multiplies by `base` to the power `exponent`, if that is positive.
  constexpr void scale(unsigned base, int exponent) {
    while (exponent > 0) {
      uint64 factor = 1;
      for (; exponent > 0 && factor * base <= 0xFFFF'FFFF; --exponent) factor *= base;
      multiply_add(static_cast<unsigned>(factor));
    }
  }

  /// Returns the remainder.
  constexpr unsigned divide(unsigned divisor) {
    uint64 rest = 0;
    for (int i = limbs.size - 1; i >= 0; --i, rest %= divisor)
      limbs.items[i] = static_cast<unsigned>((rest = rest << 32 | limbs.items[i]) / divisor);
    trim();
    return static_cast<unsigned>(rest);
  }

  /// Subtracts `other` unless it is larger, and says whether it did.
  constexpr bool take(const natural& other) {
    if (compare(other) < 0) return false;
    long long borrow = 0;
    for (int i = 0; i < limbs.size; ++i, borrow >>= 32) {
      borrow += static_cast<long long>(limbs.items[i]) - (i < other.limbs.size ? other.limbs.items[i] : 0);
      limbs.items[i] = static_cast<unsigned>(borrow);
    }
    trim();
    return true;
  }

  /// Negative, zero or positive.
  [[nodiscard]] constexpr int compare(const natural& other) const {
    if (limbs.size != other.limbs.size) return limbs.size - other.limbs.size;
    for (int i = limbs.size - 1; i >= 0; --i)
      if (limbs.items[i] != other.limbs.items[i]) return limbs.items[i] < other.limbs.items[i] ? -1 : 1;
    return 0;
  }

private:
  buffer<unsigned> limbs; ///< Lowest first. The last is never 0.

  constexpr void trim() {
    while (limbs.size > 0 && limbs.items[limbs.size - 1] == 0) --limbs.size;
  }
};

} // namespace ctloop::detail::js
