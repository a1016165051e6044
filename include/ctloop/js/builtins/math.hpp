// `Math`. Engines may round its transcendental functions differently, so those answer only where the standard does.
#pragma once
#include <ctloop/js/builtins/common.hpp>
#include <ctloop/js/numbers/rounding.hpp>

namespace ctloop::detail::js {

enum class math_function : unsigned char {
  floor,
  ceil,
  round,
  trunc,
  abs,
  sign,
  sqrt,
  fround,
  clz32,
  zero_at_zero,
  one_at_zero,
  zero_at_one,
};

/// `hole` where the result is not sure.
constexpr value apply_math(math_function which, value x) {
  if (which == math_function::clz32)
    return integer(to_int32(x) == 0 ? 32 : __builtin_clz(static_cast<unsigned>(to_int32(x))));
  if (x == nan_value) return x;
  const double real = as_double(x);
  switch (which) {
  case math_function::floor: return round_down(x);
  case math_function::ceil: return round_up(x);
  case math_function::round: return round_to_nearest(x);
  case math_function::trunc: return whole_part(x);
  case math_function::abs: return has_minus_sign(x) ? negate(x) : x;
  case math_function::sign: return real == 0 ? x : integer(real < 0 ? -1 : 1);
  case math_function::sqrt: return real < 0 ? nan_value : is_finite(x) ? number(square_root(real)) : x;
  case math_function::fround: return round_to_float(x);
  case math_function::zero_at_zero: return real == 0 ? x : hole;
  case math_function::one_at_zero: return real == 0 ? integer(1) : hole;
  default: return real == 1 ? integer(0) : hole;
  }
}

constexpr value known_result(native_call& call, value result) {
  return result == hole ? refuse_builtin(call, " where engines may round differently") : result;
}

constexpr value math_unary(native_call& call) {
  if (call.converts(hint::number, 0, 0)) return call.pending;
  const auto which = call.variant<math_function>();
  if (is_clock(call[0]) && which <= math_function::round)
    return call.invoke(call.finish, builtin(table_id::host_hooks, host_hook::clock_rounding), undefined, call[0],
                       integer(which == math_function::floor  ? -1
                               : which == math_function::ceil ? 1
                                                              : 0));
  if (which == math_function::sqrt) call.vm.spend(40);
  return known_result(call, apply_math(which, call.vm.to_number(call[0])));
}

constexpr value math_pow(native_call& call) {
  if (call.converts(hint::number, 0, 1)) return call.pending;
  const value base = call.vm.to_number(call[0]);
  return known_result(call, exact_power(base, call.vm.to_number(call[1])));
}

constexpr value math_imul(native_call& call) {
  if (call.converts(hint::number, 0, 1)) return call.pending;
  const long long left = to_int32(call.vm.to_number(call[0]));
  return integer(static_cast<int>(left * to_int32(call.vm.to_number(call[1]))));
}

/// The variant is 1 for `max`.
constexpr value math_extreme(native_call& call) {
  if (!afford(call.vm, 3LL * call.count)) return undefined;
  if (call.converts(hint::number)) return call.pending;
  const bool wants_max = call.variant() == 1;
  value best = signed_infinity(wants_max);
  for (int i = 0; i < call.count; ++i) {
    const value x = call.vm.to_number(call[i]);
    if (best == nan_value || x == nan_value)
      best = nan_value;
    else if (wants_max == (as_double(x) == as_double(best) ? !has_minus_sign(x) : as_double(x) > as_double(best)))
      best = x;
  }
  return best;
}

constexpr value math_random(native_call& call) {
  return call.vm.clocks.unknown_number(call.vm.string("Math.random"), integer(0));
}

constexpr member unary_math(const char* name, math_function which) { return method(name, math_unary, 1).with(which); }

inline constexpr member math_members[] = {unary_math("floor", math_function::floor),
                                          unary_math("ceil", math_function::ceil),
                                          unary_math("round", math_function::round),
                                          unary_math("trunc", math_function::trunc),
                                          unary_math("abs", math_function::abs),
                                          unary_math("sign", math_function::sign),
                                          unary_math("sqrt", math_function::sqrt),
                                          unary_math("fround", math_function::fround),
                                          unary_math("clz32", math_function::clz32),
                                          method("max", math_extreme, 2).with(1),
                                          method("min", math_extreme, 2),
                                          method("pow", math_pow, 2),
                                          method("imul", math_imul, 2),
                                          method("random", math_random),
                                          unary_math("sin", math_function::zero_at_zero),
                                          unary_math("sinh", math_function::zero_at_zero),
                                          unary_math("asin", math_function::zero_at_zero),
                                          unary_math("asinh", math_function::zero_at_zero),
                                          unary_math("tan", math_function::zero_at_zero),
                                          unary_math("tanh", math_function::zero_at_zero),
                                          unary_math("atan", math_function::zero_at_zero),
                                          unary_math("atanh", math_function::zero_at_zero),
                                          unary_math("cbrt", math_function::zero_at_zero),
                                          unary_math("expm1", math_function::zero_at_zero),
                                          unary_math("log1p", math_function::zero_at_zero),
                                          unary_math("cos", math_function::one_at_zero),
                                          unary_math("cosh", math_function::one_at_zero),
                                          unary_math("exp", math_function::one_at_zero),
                                          unary_math("acos", math_function::zero_at_one),
                                          unary_math("acosh", math_function::zero_at_one),
                                          unary_math("log", math_function::zero_at_one),
                                          unary_math("log2", math_function::zero_at_one),
                                          unary_math("log10", math_function::zero_at_one),
                                          constant("PI", number(3.141592653589793)),
                                          constant("E", number(2.718281828459045)),
                                          constant("LN2", number(0.6931471805599453)),
                                          constant("LN10", number(2.302585092994046)),
                                          constant("LOG2E", number(1.4426950408889634)),
                                          constant("LOG10E", number(0.4342944819032518)),
                                          constant("SQRT2", number(1.4142135623730951)),
                                          constant("SQRT1_2", number(0.7071067811865476)),
                                          text_member("[Symbol.toStringTag]", "Math"),
                                          unmodelled_on(since_node(24), "f16round"),
                                          unmodelled_on(on_browsers, "sumPrecise")};
inline constexpr table math_table{
    .id = table_id::math, .name = "Math", .members = math_members, .unmodelled = "atan2 hypot"};

} // namespace ctloop::detail::js
