// The heap together with the built-in tables, and the two ways in which an operation fails: it throws, as
// JavaScript does, or it refuses, because we cannot tell what JavaScript does.
//
// A failure is sticky, and the first one stands. The failing function returns a harmless value, so a caller need
// only test `failed()` before it has an effect or goes round a loop.
#pragma once
#include <ctloop/js/compile/program.hpp>
#include <ctloop/js/limits.hpp>
#include <ctloop/js/numbers/conversion.hpp>
#include <ctloop/js/runtime/clock_values.hpp>
#include <ctloop/js/runtime/heap.hpp>
#include <ctloop/js/runtime/names.hpp>
#include <ctloop/loop/browser/task_queue.hpp>

namespace ctloop::detail::js {

enum class failure : unsigned char { no, threw, refused };

enum class closure_slot : unsigned char { function, home, first_capture };

constexpr engine_set engines_of(const runtime_model& model) {
  if (model.is_node()) return engine_set{1} << model.language.node_library;
  return model.engine_count > 1 ? on_browsers : model.engines[0].is_v8 ? on_chromium : on_firefox;
}

class realm : public heap {
public:
  const program& script;
  const catalogue& builtins;
  host& loop;
  clock_values clocks;
  failure failing = failure::no;
  value thrown = undefined;

  constexpr realm(const program& compiled, const catalogue& tables, host& driver)
      : heap(compiled.strings), script(compiled), builtins(tables), loop(driver), engines(engines_of(*driver.model)) {}

  [[nodiscard]] constexpr bool failed() const { return failing != failure::no; }
  [[nodiscard]] constexpr bool is_node() const { return (engines & on_node) != 0; }

  /// Whether this run's engine is one of these.
  constexpr bool runs_on(engine_set where) {
    if ((engines & where) == 0 || (engines & ~where) == 0) return (engines & where) != 0;
    engine_mattered = true;
    return (where & (static_cast<browser_tasks&>(loop).engine().is_v8 ? on_chromium : on_firefox)) != 0;
  }

  // A message is made of parts: literals, views, ints, and values that are strings, symbols or numbers.

  constexpr value join(auto... parts) {
    text_builder text;
    (add_part(text, parts), ...);
    return string(text.view());
  }

  /// The interpreter adds the line and column.
  constexpr value refuse(auto... subject) { return refuse_as(refusal_cause::not_modelled, subject...); }
  constexpr value refuse_as(refusal_cause cause, auto... subject) {
    return failed() ? undefined : raise(cause, join(subject...));
  }

  /// Content for a real property whose value we do not know. Reading it is a refusal with this subject.
  constexpr value unmodelled(auto... subject) { return make_value(kind::unmodelled, index_of(join(subject...))); }

  constexpr value throw_value(value reason) {
    if (failed()) return undefined;
    failing = failure::threw;
    thrown = reason;
    return undefined;
  }

  /// `type` is the table of the constructor. `message` is a string, `unmodelled(...)`, or undefined for none.
  constexpr value new_error(table_id type, value message) {
    const value error = new_object(object_kind::error, builtin(prototype_table_of(type)));
    if (message != undefined) store(error, names::message, message, hidden);
    return error;
  }

  /// Engines word their errors differently. `exact_on` says which use these words; on the others, a script that
  /// reads the message is refused.
  constexpr value engine_error(table_id type, engine_set exact_on, auto... words) {
    const value message = join(words...);
    spend(view(message).size);
    return new_error(type, (engines & ~exact_on) == 0 ? message : unmodelled("this engine's words for: ", message));
  }
  constexpr value throw_error(table_id type, engine_set exact_on, auto... words) {
    return failed() ? undefined : throw_value(engine_error(type, exact_on, words...));
  }
  constexpr value throw_type_error(auto... words) { return throw_error(table_id::type_error, nowhere, words...); }
  constexpr value throw_range_error(auto... words) { return throw_error(table_id::range_error, nowhere, words...); }

  /// A built-in that loops counts its turns, so that the limit on steps also bounds time.
  constexpr void spend(long long turns) { steps += turns; }

  /// Call these before making something whose size a script chose.
  constexpr bool fits_array(long long length) {
    if (length > limits::array_length)
      refuse_as(refusal_cause::too_large, limits::array_length, " elements in an array");
    return !failed();
  }
  constexpr bool fits_string(long long length) {
    if (length > limits::string_length)
      refuse_as(refusal_cause::too_large, limits::string_length, " characters in a string");
    return !failed();
  }

  [[nodiscard]] constexpr const table& table_of(value object) const {
    return *builtins.tables[static_cast<int>(object) >> 8];
  }
  /// For a built-in that is a row, and not a whole table.
  [[nodiscard]] constexpr const member& member_of(value function) const {
    return builtins.tables[static_cast<int>(function) >> 8]->members.rows[(static_cast<int>(function) & 255) - 1];
  }
  [[nodiscard]] static constexpr bool is_row(value object) { return (static_cast<int>(object) & 255) != 0; }
  constexpr const function_code& code_of(value closure) {
    return script.functions.items[as_int(slot(closure, closure_slot::function))];
  }

  constexpr bool is_callable(value v) {
    if (is_on_heap(v)) return objects.items[static_cast<int>(v)].is >= object_kind::closure;
    return is_builtin(v) && (is_row(v) || table_of(v).calls != callable::no);
  }

  constexpr bool is_constructor(value v) {
    while (is(v, object_kind::bound_function)) v = slot(v, 0);
    if (is_builtin(v)) return !is_row(v) && table_of(v).calls >= callable::as_constructor;
    if (!is(v, object_kind::closure)) return false;
    const int traits = code_of(v).traits;
    return (traits & is_class) != 0 || (traits & (is_arrow | is_async | is_generator | is_method)) == 0;
  }

  // Conversions of primitives. An object needs `native_call::to_primitive` first, and is refused here.

  constexpr bool to_boolean(value v) {
    if (is_clock(v) && !clocks.is_positive(v)) v = to_number(v);
    return v != false_value && v != undefined && v != value{0} && v != null && v != empty_string && v != nan_value &&
           v != negative_zero;
  }

  constexpr value to_number(value v) {
    switch (kind_of(v)) {
    case kind::number: return v;
    case kind::nullish: return v == null ? integer(0) : nan_value;
    case kind::boolean: return integer(index_of(v));
    case kind::string: {
      const value parsed = text_to_number(view(v));
      return spend(view(v).size + turns_to_convert(parsed)), parsed;
    }
    case kind::clock:
      if (clocks[v].known != hole) return clocks[v].known;
      refuse_conversion(v);
      break;
    case kind::symbol: throw_error(table_id::type_error, on_v8, "Cannot convert a Symbol value to a number"); break;
    default: refuse_conversion(v);
    }
    return nan_value;
  }

  constexpr void append_text(text_builder& out, value v) {
    switch (kind_of(v)) {
    case kind::string: out.add(view(v)); break;
    case kind::nullish: out.add(v == null ? "null" : "undefined"); break;
    case kind::boolean: out.add(v == true_value ? "true" : "false"); break;
    case kind::number:
    case kind::clock: v = to_number(v), spend(turns_to_convert(v)), number_to_text(v, out); break;
    case kind::symbol: throw_error(table_id::type_error, on_v8, "Cannot convert a Symbol value to a string"); break;
    default: refuse_conversion(v);
    }
  }

  constexpr value to_string(value v) {
    if (is_string(v)) return v;
    text_builder text;
    append_text(text, v);
    return string(text.view());
  }

  /// A property key is a symbol, an array index as an int, or any other string.
  constexpr value to_key(value v) {
    if ((is_int(v) && as_int(v) >= 0) || is_symbol(v) || kind_of(v) == kind::private_name) return v;
    const value name = to_string(v);
    const utf16_view text = view(name);
    if (text.size == 0 || text.size > 10 || text[0] > '9' || (text[0] == '0' && text.size > 1)) return name;
    long long position = 0;
    for (const char16_t unit : text) {
      if (unit < '0' || unit > '9') return name;
      position = 10 * position + (unit - '0');
    }
    if (position > 0x7FFF'FFFF && position < 0xFFFF'FFFF) refuse("an array index past 2147483647");
    return position <= 0x7FFF'FFFF ? value{position} : name;
  }

  constexpr const char* type_of(value v) {
    switch (kind_of(v)) {
    case kind::number:
    case kind::clock: return "number";
    case kind::nullish: return v == null ? "object" : "undefined";
    case kind::boolean: return "boolean";
    case kind::string: return "string";
    case kind::symbol: return "symbol";
    default:
      if (is_on_heap(v) &&
          (at(v).prototype == builtin(table_id::unknown_text) || at(v).prototype == builtin(table_id::file_text)))
        return "string";
      return is_callable(v) ? "function" : "object";
    }
  }

protected:
  engine_set engines;           ///< More than one only for `browser`.
  bool engine_mattered = false; ///< `runs_on` has had to ask which.

private:
  constexpr value raise(refusal_cause cause, value subject) {
    buffer<char> text;
    append_utf8(text, view(subject));
    loop.refused.raise(cause, view_of(text));
    failing = failure::refused;
    return undefined;
  }

  constexpr void refuse_conversion(value v) {
    if (clocks.is_unknown(v)) return void(refuse(clocks[v].scale, ", which differs from run to run"));
    refuse(is_clock(v) ? "this use of an exact clock value" : "converting an object to a primitive here");
  }

  static constexpr void add_part(text_builder& text, const char* part) { text.add(part); }
  static constexpr void add_part(text_builder& text, utf16_view part) { text.add(part); }
  static constexpr void add_part(text_builder& text, long long part) { text.add_integer(part); }
  constexpr void add_part(text_builder& text, value part) {
    if (is_object(part) || is_clock(part))
      text.add(type_of(part));
    else if (kind_of(part) == kind::private_name)
      text.add("a private member");
    else if (!is_symbol(part))
      append_text(text, part);
    else if (const value description = description_of(part); description == undefined)
      text.add("Symbol()");
    else
      text.add("Symbol(").add(view(description)).add(")");
  }
};

} // namespace ctloop::detail::js
