// The methods of a string that look for other text in it. A pattern is always text, as no regular expression exists.
#pragma once
#include <ctloop/js/builtins/common.hpp>

namespace ctloop::detail::js {

/// `this` as a string, once `converts` has made it primitive.
constexpr value this_string(native_call& call) {
  if (is_nullish(call.self())) return throw_bad_receiver(call), empty_string;
  return call.vm.to_string(call.self());
}

constexpr bool occurs_at(machine& vm, utf16_view text, utf16_view part, int at) {
  if (at < 0 || at + part.size > text.size) return false;
  int same = 0;
  while (same < part.size && text.units[at + same] == part.units[same]) ++same;
  vm.spend(same / 2);
  return same == part.size;
}

/// The first place from `at` on, going in `direction`, or `none`.
constexpr int find_text(machine& vm, value whole, value wanted, int at, int direction = 1) {
  const utf16_view text = vm.view(whole);
  const utf16_view part = vm.view(wanted);
  if (direction < 0 && at > text.size - part.size) at = text.size - part.size;
  for (; at >= 0 && at + part.size <= text.size && afford(vm, 2); at += direction)
    if (occurs_at(vm, text, part, at)) return at;
  return none;
}

enum class text_search : unsigned char { index_of, last_index_of, includes, starts_with, ends_with };

constexpr value string_find(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, 0)) return call.pending;
  const auto which = call.variant<text_search>();
  const value whole = this_string(call);
  const value wanted = vm.to_string(call[0]);
  const bool starts_at_end = which == text_search::ends_with
                                 ? call[1] == undefined
                                 : which == text_search::last_index_of && vm.to_number(call[1]) == nan_value;
  const int at = starts_at_end ? vm.view(whole).size : clamped_integer(vm, call[1], 0, vm.view(whole).size);
  switch (which) {
  case text_search::index_of: return integer(find_text(vm, whole, wanted, at));
  case text_search::last_index_of: return integer(find_text(vm, whole, wanted, at, -1));
  case text_search::includes: return boolean(find_text(vm, whole, wanted, at) != none);
  case text_search::starts_with: return boolean(occurs_at(vm, vm.view(whole), vm.view(wanted), at));
  case text_search::ends_with: break;
  }
  return boolean(occurs_at(vm, vm.view(whole), vm.view(wanted), at - vm.view(wanted).size));
}

constexpr value substring_of(machine& vm, value whole, int start, int end) {
  return start < end ? checked_string(vm, vm.view(whole).slice(start, end)) : empty_string;
}

constexpr value string_split(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, -1, -1)) return call.pending;
  const value whole = this_string(call);
  const auto most = static_cast<unsigned>(call[1] == undefined ? -1 : to_int32(vm.to_number(call[1])));
  const value separator = vm.to_string(call[0]);
  const value parts = vm.new_array();
  const int length = vm.view(whole).size;
  for (int start = 0; start < length + (separator == empty_string ? 0 : 1);) {
    if (static_cast<unsigned>(vm.slot_count(parts)) == most) break;
    if (!vm.fits_array(vm.slot_count(parts) + 1) || !afford(vm, turns_to_allocate)) break;
    const int end = separator == empty_string ? start + 1
                    : call[0] == undefined    ? none
                                              : find_text(vm, whole, separator, start);
    vm.push_slot(parts, substring_of(vm, whole, start, end == none ? length : end));
    if (end == none) break;
    start = end + vm.view(separator).size;
  }
  return parts;
}

/// Expands `$$`, `$&`, "$`" and `$'` for the match from `start` to `end`.
constexpr void append_replacement(machine& vm, text_builder& out, value pattern, value whole, int start, int end) {
  for (int i = 0; i < vm.view(pattern).size && vm.fits_string(out.size); ++i) {
    const utf16_view written = vm.view(pattern);
    const utf16_view text = vm.view(whole);
    const char16_t code = written[i] == '$' && i + 1 < written.size ? written[i + 1] : u'\0';
    const bool is_code = code == '&' || code == '`' || code == '\'';
    const utf16_view part = !is_code      ? written.slice(i, i + 1)
                            : code == '&' ? text.slice(start, end)
                            : code == '`' ? text.slice(0, start)
                                          : text.slice(end, text.size);
    if (!afford(vm, 4 + part.size / 2)) return;
    out.add(part);
    if (is_code || code == '$') ++i;
  }
}

/// The variant is 1 for `replaceAll`. The stage after the first is one more than where the last match began.
constexpr value string_replace(native_call& call) {
  machine& vm = call.vm;
  const bool calls_back = vm.is_callable(call[1]);
  if (call.stage == 0 && call.converts(hint::string, -1, calls_back ? 0 : 1)) return call.pending;
  if (call.stage > 0 && is_object(call.result)) return call.to_primitive(call.stage, call.result, hint::string);
  const value whole = this_string(call);
  const value wanted = vm.to_string(call[0]);
  const value pattern = calls_back ? empty_string : vm.to_string(call[1]);
  const int width = vm.view(wanted).size;
  value& replaced = call.local(0);
  text_builder text;
  if (call.stage == 0)
    replaced = empty_string;
  else
    vm.append_text(text, call.result);

  int match = call.stage - 1;
  do {
    const int copied = match == none ? 0 : match + width;
    const int from = match != none && width == 0 ? copied + 1 : copied;
    match = match != none && call.variant() == 0 ? none : find_text(vm, whole, wanted, from);
    const int end = match == none ? vm.view(whole).size : match;
    if (!afford(vm, (end - copied) / 2)) return undefined;
    text.add(vm.view(whole).slice(copied, end));
    if (match != none) append_replacement(vm, text, pattern, whole, match, match + width);
  } while (match != none && !calls_back);

  if (!vm.fits_string(vm.view(replaced).size + text.size) || !afford(vm, text.size / 2)) return undefined;
  replaced = vm.concatenate(replaced, text.view());
  return match == none ? replaced : call.invoke(match + 1, call[1], undefined, wanted, integer(match), whole);
}

} // namespace ctloop::detail::js
