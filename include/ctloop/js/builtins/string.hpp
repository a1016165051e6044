// `String` and its prototype.
#pragma once
#include <ctloop/js/builtins/iterators.hpp>
#include <ctloop/js/builtins/string_search.hpp>

namespace ctloop::detail::js {

constexpr value construct_string(native_call& call) {
  if (call.new_target() != undefined) return refuse_wrapper(call);
  if (call.stage > 0) return call.vm.to_string(call.result);
  if (is_symbol(call[0])) return call.vm.join(call[0]);
  return call.count == 0 ? empty_string : call.to_primitive(1, call[0], hint::string);
}

/// The variant is 1 for `fromCodePoint`.
constexpr value string_from_codes(native_call& call) {
  machine& vm = call.vm;
  text_builder text;
  for (int i = 0; i < call.count && afford(vm, 3); ++i) {
    const value code = collapse_zero(vm.to_number(call[i]));
    if (call.variant() == 1 && (!is_int(code) || as_int(code) < 0 || as_int(code) > 0x10FFFF))
      return vm.throw_range_error("invalid code point");
    text.add_code_point(call.variant() == 1 ? as_int(code) : to_int32(code) & 0xFFFF);
  }
  return vm.string(text.view());
}

constexpr value string_value_of(native_call& call) {
  if (call.self() == builtin(table_id::string_prototype)) return empty_string;
  return is_string(call.self()) ? call.self() : throw_bad_receiver(call);
}

enum class character_as : unsigned char { text, relative_text, code_unit, code_point };

constexpr value string_character(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const auto which = call.variant<character_as>();
  const value whole = this_string(call);
  const int length = vm.view(whole).size;
  int at = clamped_integer(vm, call[0], -length - 1, length);
  if (which == character_as::relative_text && at < 0) at += length;
  if (at < 0 || at == length)
    return which == character_as::text ? empty_string : which == character_as::code_unit ? nan_value : undefined;
  if (which <= character_as::relative_text) return substring_of(vm, whole, at, at + 1);
  const utf16_view text = vm.view(whole);
  if (which == character_as::code_unit || !starts_pair(text, at)) return integer(text[at]);
  return integer(0x10000 + ((text[at] & 0x3FF) << 10 | (text[at + 1] & 0x3FF)));
}

enum class text_cut : unsigned char { slice, substring, substr };

constexpr value string_cut(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const auto which = call.variant<text_cut>();
  const value whole = this_string(call);
  const int length = vm.view(whole).size;
  const int start =
      which == text_cut::substring ? clamped_integer(vm, call[0], 0, length) : relative_index(vm, call[0], length, 0);
  if (call[1] == undefined || which == text_cut::slice)
    return substring_of(vm, whole, start, relative_index(vm, call[1], length, length));
  if (which == text_cut::substr)
    return substring_of(vm, whole, start, start + clamped_integer(vm, call[1], 0, length - start));
  const int end = clamped_integer(vm, call[1], 0, length);
  return start < end ? substring_of(vm, whole, start, end) : substring_of(vm, whole, end, start);
}

enum class text_side : unsigned char { start, end, both };

constexpr value string_trim(native_call& call) {
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const value whole = this_string(call);
  if (!afford(call.vm, call.vm.view(whole).size)) return undefined;
  utf16_view text = call.vm.view(whole);
  if (call.variant<text_side>() != text_side::end) text = trim_start(text);
  return call.vm.string(call.variant<text_side>() == text_side::start ? text : trim_end(text));
}

/// `length` units of `pattern` over and over.
constexpr void append_cycle(machine& vm, text_builder& out, value pattern, long long length) {
  if (!vm.fits_string(out.size + length) || !afford(vm, length)) return;
  const utf16_view text = vm.view(pattern);
  out.reserve(out.size + static_cast<int>(length));
  for (int i = 0; i < length; ++i) out.items[out.size++] = text.units[i % text.size];
}

constexpr value string_pad(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const value whole = this_string(call);
  const int missing = clamped_integer(vm, call[0], 0, limits::string_length + 1) - vm.view(whole).size;
  const value filler = missing <= 0 ? empty_string : call[1] == undefined ? vm.string(" ") : vm.to_string(call[1]);
  if (filler == empty_string || !afford(vm, vm.view(whole).size / 2)) return whole;
  text_builder text;
  if (call.variant<text_side>() == text_side::end) text.add(vm.view(whole));
  append_cycle(vm, text, filler, missing);
  if (call.variant<text_side>() == text_side::start) text.add(vm.view(whole));
  return checked_string(vm, text.view());
}

constexpr value string_repeat(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const value whole = this_string(call);
  const long long times = clamped_integer(vm, call[0], -1, limits::string_length + 1);
  if (times < 0 || vm.to_number(call[0]) == number(infinity)) return vm.throw_range_error("invalid count");
  text_builder text;
  append_cycle(vm, text, whole, times * vm.view(whole).size);
  return checked_string(vm, text.view());
}

constexpr value string_concat(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1)) return call.pending;
  const value head = this_string(call);
  text_builder tail;
  for (int i = 0; i < call.count && vm.fits_string(vm.view(head).size + tail.size); ++i) vm.append_text(tail, call[i]);
  const int length = vm.view(head).size + tail.size;
  return vm.fits_string(length) && afford(vm, length / 2) ? vm.concatenate(head, tail.view()) : undefined;
}

/// Punctuation, CJK and emoji.
constexpr bool has_no_case(int unit) {
  return (unit >= 0x2000 && unit <= 0x20FF) || (unit >= 0x2190 && unit <= 0x23FF) ||
         (unit >= 0x2500 && unit <= 0x2BFF) || (unit >= 0x3000 && unit <= 0x9FFF) ||
         (unit >= 0xAC00 && unit <= 0xD7FF) || (unit >= 0xD83C && unit <= 0xD83E) || is_low_surrogate(unit) ||
         (unit >= 0xFE00 && unit <= 0xFF20);
}

/// The variant is 1 for upper case.
constexpr value string_change_case(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const value whole = this_string(call);
  if (!afford(vm, vm.view(whole).size)) return undefined;
  const bool raises = call.variant() == 1;
  text_builder text;
  for (char16_t& unit : text.add(vm.view(whole))) {
    const bool leaves_latin_1 = raises && (unit == u'\xB5' || unit == u'\xDF' || unit == u'\xFF');
    if (leaves_latin_1 || (unit > 0xFF && !has_no_case(unit))) return refuse_builtin(call, " of this character");
    const int capital = raises ? unit - 32 : unit;
    if ((capital >= 'A' && capital <= 'Z') || (capital >= 0xC0 && capital <= 0xDE && capital != 0xD7))
      unit = static_cast<char16_t>(unit ^ 32);
  }
  return vm.string(text.view());
}

constexpr value string_iterate(native_call& call) {
  if (call.converts(hint::string, -1, -1)) return call.pending;
  return new_iterator(call.vm, object_kind::string_iterator, table_id::string_iterator_prototype, this_string(call), 0,
                      iterated::values);
}

inline constexpr member string_statics[] = {method("fromCharCode", string_from_codes, 1),
                                            method("fromCodePoint", string_from_codes, 1).with(1),
                                            constant("prototype", builtin(table_id::string_prototype))};
inline constexpr table string_table{.id = table_id::string,
                                    .name = "String",
                                    .members = string_statics,
                                    .unmodelled = "raw",
                                    .calls = callable::as_both,
                                    .function = construct_string,
                                    .length = 1};

inline constexpr member string_members[] = {
    method("trimStart", string_trim).with(text_side::start),
    method("trimEnd", string_trim).with(text_side::end),
    link_to("trimLeft", builtin(table_id::string_prototype, 0)),
    link_to("trimRight", builtin(table_id::string_prototype, 1)),
    method("trim", string_trim).with(text_side::both),
    method("toString", string_value_of),
    method("valueOf", string_value_of),
    method("slice", string_cut, 2).with(text_cut::slice),
    method("substring", string_cut, 2).with(text_cut::substring),
    method("substr", string_cut, 2).with(text_cut::substr),
    method("charAt", string_character, 1).with(character_as::text),
    method("at", string_character, 1).with(character_as::relative_text).only(since_node(16)),
    method("charCodeAt", string_character, 1).with(character_as::code_unit),
    method("codePointAt", string_character, 1).with(character_as::code_point),
    method("indexOf", string_find, 1).with(text_search::index_of),
    method("lastIndexOf", string_find, 1).with(text_search::last_index_of),
    method("includes", string_find, 1).with(text_search::includes),
    method("startsWith", string_find, 1).with(text_search::starts_with),
    method("endsWith", string_find, 1).with(text_search::ends_with),
    method("split", string_split, 2),
    method("replace", string_replace, 2),
    method("replaceAll", string_replace, 2).with(1).only(since_node(15)),
    method("padStart", string_pad, 1).with(text_side::start),
    method("padEnd", string_pad, 1).with(text_side::end),
    method("repeat", string_repeat, 1),
    method("concat", string_concat, 1),
    method("toLowerCase", string_change_case),
    method("toUpperCase", string_change_case).with(1),
    method("[Symbol.iterator]", string_iterate),
    link_to("constructor", table_id::string),
    constant("length", integer(0)),
    unmodelled_on(since_node(12), "matchAll"),
    unmodelled_on(since_node(20), "isWellFormed"),
    unmodelled_on(since_node(20), "toWellFormed")};
inline constexpr table string_prototype_table{
    .id = table_id::string_prototype,
    .name = "String.prototype",
    .members = string_members,
    .unmodelled =
        "match search normalize localeCompare toLocaleLowerCase toLocaleUpperCase anchor big blink bold fixed "
        "fontcolor fontsize italics link small strike sub sup"};

} // namespace ctloop::detail::js
