// `JSON`. Both directions may run a script's code at each level, so each level is a call of a native function.
#pragma once
#include <ctloop/js/builtins/json_reader.hpp>
#include <ctloop/js/builtins/object.hpp>

namespace ctloop::detail::js {

inline constexpr value serialize_step = builtin(table_id::json_steps, 0);
inline constexpr value revive_step = builtin(table_id::json_steps, 1);

constexpr void append_json_string(machine& vm, text_builder& out, value string) {
  if (!afford(vm, 3LL * vm.view(string).size)) return;
  const utf16_view text = vm.view(string);
  out.push(u'"');
  for (int i = 0; i < text.size; ++i) {
    const char16_t unit = text[i];
    if (unit == '"' || unit == '\\')
      out.add("\\").push(unit);
    else if (escape_letter(unit) != 0)
      out.add("\\").push(escape_letter(unit));
    else if (unit < ' ' || (is_lone_surrogate(text, i) && vm.runs_on(since_node(12))))
      append_hex(out.add("\\u"), unit, 4);
    else
      out.push(unit);
  }
  out.push(u'"');
}

/// A string, or undefined for what JSON leaves out.
constexpr value json_of_primitive(machine& vm, value v) {
  v = comparable(vm, v);
  if (v == undefined || is_symbol(v)) return undefined;
  if (!is_string(v)) return vm.to_string(is_number(v) && !is_finite(v) ? null : v);
  text_builder text;
  append_json_string(vm, text, v);
  return checked_string(vm, text.view());
}

/// The record that all levels of one `stringify` share. The objects being written follow.
enum class json_slot : unsigned char { replacer, allowed_keys, gap, first_open };

/// One level of `stringify`: (holder, key, shared record).
class json_writer {
public:
  constexpr explicit json_writer(native_call& running) : call(running), vm(running.vm) {}

  constexpr value run() {
    const value v = call.result;
    switch (call.stage) {
    case start: return call.get(has_value, call[0], call[1]);
    case has_value:
      if (const value to_json = is_object(v) ? vm.get(v, "toJSON") : undefined; vm.is_callable(to_json))
        return call.invoke(converted, to_json, v, visible_key(vm, call[1]));
      [[fallthrough]];
    case converted:
      if (shared(json_slot::replacer) != undefined)
        return call.invoke(replaced, shared(json_slot::replacer), call[0], visible_key(vm, call[1]), v);
      [[fallthrough]];
    case replaced: return !is_object(v) ? json_of_primitive(vm, v) : vm.is_callable(v) ? undefined : open(v);
    default: vm.push_slot(texts, v); return go_on();
    }
  }

private:
  enum : int { start, has_value, converted, replaced, has_member };

  native_call& call;
  machine& vm;
  value& subject = call.local(0);
  value& keys = call.local(1); ///< A record, or an array's length.
  value& texts = call.local(2);

  constexpr value shared(json_slot which) { return vm.slot(call[2], which); }
  constexpr int depth() { return vm.slot_count(call[2]) - static_cast<int>(json_slot::first_open); }

  constexpr value open(value v) {
    for (int i = 0; i < depth(); ++i)
      if (vm.slot(call[2], static_cast<int>(json_slot::first_open) + i) == v)
        return vm.throw_type_error("a circular structure has no JSON");
    if (!fits_nesting(vm, depth()) || !afford(vm, depth())) return undefined;
    vm.push_slot(call[2], subject = v);
    keys = is_array(vm, v) ? integer(length_of(vm, v)) : shared(json_slot::allowed_keys);
    if (keys == undefined) keys = queue_keys(vm, v, enumerable_strings);
    texts = vm.new_record();
    return go_on();
  }

  constexpr value go_on() {
    const int done = vm.slot_count(texts);
    if (done == (is_int(keys) ? as_int(keys) : vm.slot_count(keys))) return close();
    return call.invoke(has_member, serialize_step, undefined, subject,
                       is_int(keys) ? integer(done) : vm.slot(keys, done), call[2]);
  }

  constexpr void break_line(text_builder& out) {
    if (shared(json_slot::gap) == empty_string) return;
    out.push(u'\n');
    for (int i = 0; i < depth(); ++i) out.add(vm.view(shared(json_slot::gap)));
  }

  constexpr value close() {
    text_builder out;
    out.add(is_int(keys) ? "[" : "{");
    for (int i = 0; i < vm.slot_count(texts); ++i) {
      const value text = vm.slot(texts, i);
      if (text == undefined && !is_int(keys)) continue;
      const int before = out.size;
      if (out.size > 1) out.push(u',');
      break_line(out);
      if (!is_int(keys)) {
        append_json_string(vm, out, visible_key(vm, vm.slot(keys, i)));
        out.add(shared(json_slot::gap) == empty_string ? ":" : ": ");
      }
      vm.append_text(out, text == undefined ? null : text);
      if (!vm.fits_string(out.size) || !afford(vm, 4 + (out.size - before) / 2)) return undefined;
    }
    --vm.at(call[2]).size;
    if (out.size > 1) break_line(out);
    return checked_string(vm, out.add(is_int(keys) ? "]" : "}").view());
  }
};

constexpr value json_serialize(native_call& call) { return json_writer(call).run(); }

constexpr value json_allowed_keys(machine& vm, value list) {
  const value keys = vm.new_record();
  for (int i = 0, length = length_of(vm, list); i < length && afford(vm, 2 * turns_to_allocate); ++i) {
    const value item = comparable(vm, element_of(vm, list, i));
    if ((!is_string(item) && !is_number(item)) || vm.find_stored(keys, vm.to_key(item)) != none) continue;
    vm.store(keys, vm.to_key(item), undefined);
    vm.push_slot(keys, vm.to_key(item));
  }
  return keys;
}

constexpr value json_gap(machine& vm, value given) {
  constexpr int widest = 10;
  text_builder gap;
  given = comparable(vm, given);
  if (is_number(given) && given != nan_value && as_double(given) > 0 && as_double(given) < 1)
    vm.refuse("JSON.stringify with an indent between 0 and 1");
  if (is_number(given)) append_repeated(gap, u' ', clamped_integer(vm, given, 0, widest));
  if (is_string(given)) gap.add(vm.view(given).slice(0, vm.view(given).size < widest ? vm.view(given).size : widest));
  for (const char16_t unit : gap)
    if (unit == 0) vm.refuse("JSON.stringify with a null character in the indent");
  return vm.string(gap.view());
}

/// `{ "": content }`, the holder of the outermost value.
constexpr value json_root(machine& vm, value content) {
  const value root = vm.new_object();
  vm.store(root, empty_string, content);
  return root;
}

constexpr value json_stringify(native_call& call) {
  machine& vm = call.vm;
  const value keys = is_array(vm, call[1]) ? json_allowed_keys(vm, call[1]) : undefined;
  const value shared = vm.new_record(vm.is_callable(call[1]) ? call[1] : undefined, keys, json_gap(vm, call[2]));
  return call.invoke(call.finish, serialize_step, undefined, json_root(vm, call[0]), empty_string, shared);
}

/// One level of reviving: (holder, key, reviver).
constexpr value json_revive(native_call& call) {
  machine& vm = call.vm;
  value& subject = call.local(0);
  value& keys = call.local(1);
  if (call.stage == 0) {
    subject = vm.get(call[0], call[1]);
    keys = is_object(subject) && !is_array(vm, subject) ? queue_keys(vm, subject, enumerable_strings) : vm.new_record();
    for (int i = 0; is_array(vm, subject) && i < length_of(vm, subject) && afford(vm, 2); ++i)
      vm.push_slot(keys, integer(i));
  } else if (!vm.is_extensible(subject)) {
    return vm.refuse("a reviver that seals its holder");
  } else if (call.result == undefined) {
    vm.remove(subject, vm.shift_slot(keys));
  } else {
    vm.define(subject, vm.shift_slot(keys), call.result);
  }
  if (vm.slot_count(keys) == 0) return call.invoke(call.finish, call[2], call[0], visible_key(vm, call[1]), subject);
  return call.invoke(1, revive_step, undefined, subject, vm.slot(keys, 0), call[2]);
}

constexpr value json_parse(native_call& call) {
  machine& vm = call.vm;
  if (call.converts(hint::string, 0, 0)) return call.pending;
  const value parsed = json_reader(vm, vm.to_string(call[0])).read_all();
  if (!vm.is_callable(call[1])) return parsed;
  if (!reads_at_most(vm, call[1], 2)) return refuse_builtin(call, " with a reviver that may read its third argument");
  return call.invoke(call.finish, revive_step, undefined, json_root(vm, parsed), empty_string, call[1]);
}

inline constexpr member json_step_rows[] = {method("", json_serialize), method("", json_revive)};
inline constexpr table json_steps_table{.id = table_id::json_steps, .members = json_step_rows};

inline constexpr member json_members[] = {
    method("stringify", json_stringify, 3), method("parse", json_parse, 2), text_member("[Symbol.toStringTag]", "JSON"),
    unmodelled_on(since_node(22), "rawJSON"), unmodelled_on(since_node(22), "isRawJSON")};
inline constexpr table json_table{.id = table_id::json, .name = "JSON", .members = json_members};

} // namespace ctloop::detail::js
