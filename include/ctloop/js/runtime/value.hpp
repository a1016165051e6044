// A JavaScript value in one word, since a scalar is what a compiler copies, compares and saves most cheaply.
//
// Every value has one encoding: strings are interned, and a number that fits an int is stored as one. So `==` on
// values is Object.is.
#pragma once
#include <ctloop/support/archive.hpp>

namespace ctloop::detail::js {

/// An int is itself. Other doubles are their bits plus 2^49. The rest are a kind in the high half and an index below.
enum class value : word {};

enum class kind : unsigned char {
  number,
  nullish,
  boolean,
  string,
  symbol,
  private_name,
  clock,   ///< A number read from the virtual clock. Its index means something to the host bindings only.
  object,  ///< An object on the heap.
  builtin, ///< An object or function in a static table.
  // A script never holds the kinds below.
  hole,
  unmodelled, ///< A property whose true value we do not know. Its index is the string that names it.
  box,        ///< A captured variable's cell.
  vacancy,    ///< A free cell just before an object's slots.
  catch_marker,
  finally_marker,
};

inline constexpr word double_offset = word{1} << 49;

constexpr value make_value(kind of, int index) { return value{static_cast<word>(of) << 32 | index}; }
constexpr int index_of(value v) { return static_cast<int>(v); }
constexpr kind kind_of(value v) {
  const word high = static_cast<word>(v) >> 32;
  return high > 0 && high < 16 ? static_cast<kind>(high) : kind::number;
}

inline constexpr value undefined = make_value(kind::nullish, 0);
inline constexpr value null = make_value(kind::nullish, 1);
inline constexpr value false_value = make_value(kind::boolean, 0);
inline constexpr value true_value = make_value(kind::boolean, 1);
inline constexpr value empty_string = make_value(kind::string, 0);
/// No value: a gap in an array, a missing property, a `let` before its declaration.
inline constexpr value hole = make_value(kind::hole, 0);
inline constexpr value nan_value{0x7FF8'0000'0000'0000 + double_offset};
inline constexpr value negative_zero{-0x7FFF'FFFF'FFFF'FFFF - 1 + double_offset};
inline constexpr double infinity = __builtin_huge_val();

constexpr value boolean(bool truth) { return truth ? true_value : false_value; }
constexpr value integer(int whole) { return value{whole}; }
constexpr value number(double real) {
  const word bits = __builtin_bit_cast(word, real);
  if ((bits & 0x7FFF'FFFF'FFFF'FFFF) > 0x7FF0'0000'0000'0000) return nan_value;
  if (bits == 0 || (real != 0 && real >= -2147483648.0 && real <= 2147483647.0 && real == static_cast<int>(real)))
    return value{static_cast<int>(real)};
  return value{bits + double_offset};
}

constexpr bool is_int(value v) { return static_cast<word>(v) == static_cast<int>(v); }
constexpr bool is_number(value v) { return kind_of(v) == kind::number; }
constexpr bool is_nullish(value v) { return v == undefined || v == null; }
constexpr bool is_string(value v) { return static_cast<word>(v) >> 32 == static_cast<word>(kind::string); }
constexpr bool is_symbol(value v) { return static_cast<word>(v) >> 32 == static_cast<word>(kind::symbol); }
constexpr bool is_clock(value v) { return static_cast<word>(v) >> 32 == static_cast<word>(kind::clock); }
constexpr bool is_builtin(value v) { return static_cast<word>(v) >> 32 == static_cast<word>(kind::builtin); }
constexpr bool is_on_heap(value v) { return static_cast<word>(v) >> 32 == static_cast<word>(kind::object); }
/// Functions are objects too.
constexpr bool is_object(value v) {
  const word high = static_cast<word>(v) >> 32;
  return high == static_cast<word>(kind::object) || high == static_cast<word>(kind::builtin);
}

constexpr int as_int(value v) { return static_cast<int>(v); }
constexpr double as_double(value v) {
  if (static_cast<word>(v) == static_cast<int>(v)) return static_cast<int>(v);
  return __builtin_bit_cast(double, static_cast<word>(v) - double_offset);
}

/// Equality as `includes`, Map and Set see it.
constexpr bool same_value_zero(value a, value b) {
  return (a == negative_zero ? value{0} : a) == (b == negative_zero ? value{0} : b);
}
constexpr bool strictly_equal(value a, value b) { return a != nan_value && same_value_zero(a, b); }

/// The well-known symbols. A script's own are numbered after them.
namespace symbols {
inline constexpr value iterator = make_value(kind::symbol, 0);
inline constexpr value async_iterator = make_value(kind::symbol, 1);
inline constexpr value has_instance = make_value(kind::symbol, 2);
inline constexpr value to_primitive = make_value(kind::symbol, 3);
inline constexpr value to_string_tag = make_value(kind::symbol, 4);
inline constexpr value species = make_value(kind::symbol, 5);
inline constexpr int count = 6;
inline constexpr const char* descriptions[count] = {"Symbol.iterator",    "Symbol.asyncIterator", "Symbol.hasInstance",
                                                    "Symbol.toPrimitive", "Symbol.toStringTag",   "Symbol.species"};
} // namespace symbols

} // namespace ctloop::detail::js
