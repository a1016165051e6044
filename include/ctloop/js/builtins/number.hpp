// `Number` and `Boolean`, and the global functions on numbers.
#pragma once
#include <ctloop/js/builtins/common.hpp>

namespace ctloop::detail::js {

constexpr value construct_number(native_call& call) {
  if (call.new_target() != undefined) return refuse_wrapper(call);
  if (call.converts(hint::number, 0, 0)) return call.pending;
  return call.count == 0 ? integer(0) : is_clock(call[0]) ? call[0] : call.vm.to_number(call[0]);
}

enum class number_test : unsigned char { is_nan, is_finite, is_integer, is_safe_integer };

constexpr value test_number(native_call& call, value x) {
  const auto which = call.variant<number_test>();
  if (which == number_test::is_nan) return boolean(x == nan_value);
  if (which == number_test::is_finite) return boolean(is_clock(x) || (is_number(x) && is_finite(x)));
  x = comparable(call.vm, x);
  return boolean(is_number(x) && is_finite(x) && whole_part(x) == x &&
                 (which == number_test::is_integer || magnitude(as_double(x)) < 0x1p53));
}

constexpr value number_test_as_is(native_call& call) { return test_number(call, call[0]); }

constexpr value number_test_converted(native_call& call) {
  if (call.converts(hint::number, 0, 0)) return call.pending;
  return test_number(call, is_clock(call[0]) ? call[0] : call.vm.to_number(call[0]));
}

constexpr value number_parse_int(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const value text = vm.to_string(call[0]);
  const int radix = to_int32(vm.to_number(call[1]));
  if (!afford(vm, 4LL * vm.view(text).size)) return undefined;
  const value parsed = parse_int(vm.view(text), radix);
  return parsed == hole ? vm.refuse("parseInt of so long a number in this radix") : parsed;
}

constexpr value number_parse_float(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const value text = vm.to_string(call[0]);
  if (!afford(vm, vm.view(text).size)) return undefined;
  const value parsed = read_decimal(trim_start(vm.view(text))).content;
  vm.spend(turns_to_convert(parsed));
  return parsed;
}

constexpr value number_value_of(native_call& call) {
  if (call.self() == builtin(table_id::number_prototype)) return integer(0);
  return is_number(call.self()) || is_clock(call.self()) ? call.self() : (throw_bad_receiver(call), nan_value);
}

constexpr value number_to_string(native_call& call) {
  machine& vm = call.vm;
  const value x = comparable(vm, number_value_of(call));
  const int radix = call[0] == undefined ? 10 : clamped_integer(vm, call[0], 1, 37);
  if (radix < 2 || radix > 36) return vm.throw_range_error("the radix must be from 2 to 36");
  if (radix == 10 || !is_finite(x) || as_double(x) == 0) return vm.to_string(x);
  if (whole_part(x) != x || magnitude(as_double(x)) > 0x1p53)
    return refuse_builtin(call, " of a fraction or a huge number in this radix");
  const natural whole(static_cast<uint64>(magnitude(as_double(x))));
  vm.spend(whole.bit_count());
  return vm.join(has_minus_sign(x) ? "-" : "", digits_of(whole, static_cast<unsigned>(radix)).view());
}

enum class notation : unsigned char { fixed, exponential, precision };

constexpr value number_format(native_call& call) {
  constexpr int most_digits = 100;
  machine& vm = call.vm;
  const auto which = call.variant<notation>();
  const value x = comparable(vm, number_value_of(call));
  int count = clamped_integer(vm, call[0], -1, most_digits + 1);
  const bool is_in_range = count >= (which == notation::precision ? 1 : 0) && count <= most_digits;
  if (which == notation::precision && call[0] == undefined) return vm.to_string(x);
  if (!is_in_range && (which == notation::fixed || is_finite(x))) return vm.throw_range_error("too few or many digits");
  if (!is_finite(x) || (which == notation::fixed && magnitude(as_double(x)) >= 1e21)) return vm.to_string(x);

  const double size = magnitude(as_double(x));
  const bool is_shortest = which == notation::exponential && call[0] == undefined && size != 0;
  decimal digits = is_shortest ? shortest_decimal(size) : exact_decimal(size);
  vm.spend(turns_to_convert(x) + digits.digits.size * digits.digits.size / 16);
  if (is_shortest) count = digits.digits.size - 1;
  digits.round_to(which == notation::fixed ? digits.point + count : which == notation::exponential ? count + 1 : count);
  text_builder text;
  if (as_double(x) < 0) text.push(u'-');
  if (which == notation::fixed)
    append_fixed(text, digits, count);
  else if (which == notation::precision && digits.point > -6 && digits.point <= count)
    append_fixed(text, digits, count - digits.point);
  else
    append_exponential(text, digits, which == notation::precision ? count - 1 : count);
  return vm.string(text.view());
}

inline constexpr value parse_int_function = builtin(table_id::number, 0);
inline constexpr value parse_float_function = builtin(table_id::number, 1);

inline constexpr member number_statics[] = {
    method("parseInt", number_parse_int, 2),
    method("parseFloat", number_parse_float, 1),
    method("isNaN", number_test_as_is, 1).with(number_test::is_nan),
    method("isFinite", number_test_as_is, 1).with(number_test::is_finite),
    method("isInteger", number_test_as_is, 1).with(number_test::is_integer),
    method("isSafeInteger", number_test_as_is, 1).with(number_test::is_safe_integer),
    constant("MAX_SAFE_INTEGER", number(0x1p53 - 1)),
    constant("MIN_SAFE_INTEGER", number(1 - 0x1p53)),
    constant("MAX_VALUE", number(0x1.fffffffffffffp1023)),
    constant("MIN_VALUE", number(0x1p-1074)),
    constant("EPSILON", number(0x1p-52)),
    constant("POSITIVE_INFINITY", number(infinity)),
    constant("NEGATIVE_INFINITY", number(-infinity)),
    constant("NaN", nan_value),
    constant("prototype", builtin(table_id::number_prototype))};
inline constexpr table number_table{.id = table_id::number,
                                    .name = "Number",
                                    .members = number_statics,
                                    .calls = callable::as_both,
                                    .function = construct_number,
                                    .length = 1};

inline constexpr member number_members[] = {method("toString", number_to_string, 1),
                                            method("valueOf", number_value_of),
                                            method("toFixed", number_format, 1).with(notation::fixed),
                                            method("toExponential", number_format, 1).with(notation::exponential),
                                            method("toPrecision", number_format, 1).with(notation::precision),
                                            link_to("constructor", table_id::number)};
inline constexpr table number_prototype_table{.id = table_id::number_prototype,
                                              .name = "Number.prototype",
                                              .members = number_members,
                                              .unmodelled = "toLocaleString"};

constexpr value construct_boolean(native_call& call) {
  return call.new_target() != undefined ? refuse_wrapper(call) : boolean(call.vm.to_boolean(call[0]));
}

constexpr value boolean_value_of(native_call& call) {
  if (call.self() == builtin(table_id::boolean_prototype)) return false_value;
  return kind_of(call.self()) == kind::boolean ? call.self() : throw_bad_receiver(call);
}

constexpr value boolean_to_string(native_call& call) { return call.vm.to_string(boolean_value_of(call)); }

inline constexpr member boolean_statics[] = {constant("prototype", builtin(table_id::boolean_prototype))};
inline constexpr table boolean_table{.id = table_id::boolean,
                                     .name = "Boolean",
                                     .members = boolean_statics,
                                     .calls = callable::as_both,
                                     .function = construct_boolean,
                                     .length = 1};

inline constexpr member boolean_members[] = {method("toString", boolean_to_string), method("valueOf", boolean_value_of),
                                             link_to("constructor", table_id::boolean)};
inline constexpr table boolean_prototype_table{
    .id = table_id::boolean_prototype, .name = "Boolean.prototype", .members = boolean_members};

} // namespace ctloop::detail::js
