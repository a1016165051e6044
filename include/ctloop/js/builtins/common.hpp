// What most built-ins need: reading arguments, paying for loops, and refusing by name.
#pragma once
#include <ctloop/js/runtime/native_call.hpp>

namespace ctloop::detail::js {

/// Pays for a loop before it runs. A native function cannot pause within a stage, so this bounds what one stage does.
constexpr bool afford(machine& vm, long long turns) {
  vm.spend(turns);
  int most = limits::builtin_turns;
  if (std::is_constant_evaluated()) most = limits::builtin_turns_at_compile_time;
  if (vm.steps > most) vm.refuse_as(refusal_cause::too_large, most, " turns of a loop in one built-in call");
  if (vm.bytes_used() > limits::heap_bytes) vm.refuse_memory();
  return !vm.failed();
}

/// What making a small string, object or property costs, in turns.
inline constexpr int turns_to_allocate = 8;

/// Refuses the running function by its name, such as "Math.sin" and then `detail`.
constexpr value refuse_builtin(native_call& call, const char* detail) {
  const value function = call.vm.frames.back().callee;
  const char* const owner = call.vm.table_of(function).name;
  return machine::is_row(function) ? call.vm.refuse(owner, ".", call.vm.member_of(function).name, detail)
                                   : call.vm.refuse(owner, detail);
}

constexpr value refuse_member(native_call& call) { return refuse_builtin(call, ""); }
constexpr value refuse_wrapper(native_call& call) { return refuse_builtin(call, " making a wrapper object"); }

/// A real property that is not modelled, and that only some engines have.
constexpr member unmodelled_on(engine_set where, const char* name) { return accessor(name, refuse_member).only(where); }

constexpr value throw_bad_receiver(native_call& call) {
  return call.vm.throw_type_error(call.vm.member_of(call.vm.frames.back().callee).name, " does not work on this value");
}

constexpr bool require_callable(machine& vm, value function) {
  if (!vm.is_callable(function)) vm.throw_type_error(function, " is not a function");
  return !vm.failed();
}

/// ToIntegerOrInfinity, held between `low` and `high`.
constexpr int clamped_integer(machine& vm, value given, int low, int high) {
  const value n = vm.to_number(given);
  const double x = n == nan_value ? 0 : as_double(n);
  return x <= low ? low : x >= high ? high : static_cast<int>(x);
}

/// A position that counts from the end if it is negative, as in `slice`.
constexpr int relative_index(machine& vm, value given, int length, int otherwise) {
  if (given == undefined) return otherwise;
  const int index = clamped_integer(vm, given, -length, length);
  return index < 0 ? length + index : index;
}

/// A value that may be compared by its encoding. A clock value may equal any number, so it is made one or refused.
constexpr value comparable(machine& vm, value v) { return is_clock(v) ? vm.to_number(v) : v; }

constexpr value collapse_zero(value v) { return v == negative_zero ? integer(0) : v; }

/// Whether a function is sure not to look past its first `count` arguments.
constexpr bool reads_at_most(machine& vm, value function, int count) {
  return vm.is(function, object_kind::closure) && vm.code_of(function).parameter_count <= count &&
         (vm.code_of(function).traits & keeps_arguments) == 0;
}

constexpr bool is_array(machine& vm, value v) {
  return vm.is(v, object_kind::array) || v == builtin(table_id::array_prototype);
}

/// Objects whose real shape we do not mirror: what is own, inherited or enumerable there is unknown.
constexpr bool belongs_to_host(machine& vm, value v) {
  return vm.is(v, object_kind::host_object) || vm.is(v, object_kind::module_namespace) ||
         (is_builtin(v) &&
          (v == builtin(table_id::global) || index_of(v) >= index_of(builtin(table_id::host_globals))));
}

/// Text of a size that a script chose.
constexpr value checked_string(machine& vm, utf16_view text) {
  return vm.fits_string(text.size) && afford(vm, text.size / 2) ? vm.string(text) : empty_string;
}

constexpr void append_repeated(text_builder& out, char16_t unit, int count) {
  if (count > 0) out.resize(out.size + count, unit);
}

constexpr bool is_high_surrogate(int unit) { return unit >> 10 == 0x36; }
constexpr bool is_low_surrogate(int unit) { return unit >> 10 == 0x37; }
constexpr bool starts_pair(utf16_view text, int at) {
  return is_high_surrogate(text[at]) && at + 1 < text.size && is_low_surrogate(text[at + 1]);
}
constexpr bool is_lone_surrogate(utf16_view text, int at) {
  return is_high_surrogate(text[at]) ? !starts_pair(text, at)
                                     : is_low_surrogate(text[at]) && (at == 0 || !is_high_surrogate(text[at - 1]));
}

constexpr void append_hex(text_builder& out, int unit, int width, const char16_t* digits = u"0123456789abcdef") {
  while (width-- > 0) out.push(digits[unit >> 4 * width & 15]);
}

/// The letter of a control character's short escape, as in `\n`, or 0.
constexpr char16_t escape_letter(int unit) { return unit >= '\b' && unit <= '\r' ? u"btn\0fr"[unit - '\b'] : u'\0'; }

/// The stages of a built-in that consumes an iterable. It keeps the cursor in `local(0)`.
namespace consuming {
enum : int { start, opened, has_item, first_free };

constexpr value open(native_call& call, value iterable) {
  return call.operate(opened, operation::open_cursor, iterable);
}

/// Comes back at `has_item` with the item, or with `hole` at the end.
constexpr value step(native_call& call) {
  if (call.stage == opened) call.local(0) = call.result;
  return call.operate(has_item, operation::step_cursor, call.local(0));
}

/// Closes the iterator on the way to a throw.
constexpr value close(native_call& call, int next) {
  return call.operate(next, operation::close_cursor, call.local(0), integer(completion::throwing));
}
} // namespace consuming

} // namespace ctloop::detail::js
