// What an expression leaves behind. A variable or a property is not read at once, since it may turn out to be the
// target of an assignment, or a method to call.
#pragma once
#include <ctloop/js/compile/scopes.hpp>

namespace ctloop::detail::js {

enum class form : unsigned char {
  value,              ///< It is on the stack.
  anonymous_function, ///< The same; `data` is the function, which takes its name from what it is assigned to.
  optional_chain,     ///< The same.
  variable,           ///< Nothing is on the stack; `data` is the name.
  named,              ///< The object is on the stack; `data` is the name.
  keyed,              ///< The object and the key are.
  super_keyed,        ///< `this`, the running method and the key are.
};

struct operand {
  form is = form::value;
  int data = 0;
  int offset = none;
};

/// The grammar is recursive and its files are not, so each reaches the later ones through these virtual functions.
class operands : protected scopes {
protected:
  using scopes::scopes;
  ~operands() = default;

  virtual constexpr operand assignment(bool allows_in) = 0;
  virtual constexpr operand function_expression() = 0;
  virtual constexpr operand arrow_function(bool allows_in) = 0;
  virtual constexpr operand class_definition(bool is_declaration) = 0;
  /// From its parameters on. Returns the function.
  virtual constexpr int function_rest(int function_traits, int id = none, int own_name = 0) = 0;
  /// Takes the value on top of the stack apart.
  virtual constexpr void pattern(binding is) = 0;

  constexpr void load(operand place) {
    switch (place.is) {
    case form::variable: return emit_variable(op::load_global, place.data, place.offset);
    case form::named: emit(op::get_named, place.data, place.offset); return;
    case form::keyed: emit(op::get_keyed, 0, place.offset); return;
    case form::super_keyed: emit(op::get_super, 0, place.offset); return;
    default: return;
    }
  }

  /// How many values the place has on the stack.
  static constexpr int width_of(operand place) { return place.is == form::keyed ? 2 : place.is == form::named ? 1 : 0; }

  /// Reads the place, and keeps it for a store.
  constexpr void load_for_update(operand place) {
    if (place.is == form::keyed) emit(op::to_key);
    for (int i = 0; i < width_of(place); ++i) emit(op::pick, width_of(place) - 1);
    load(place);
  }

  constexpr void store(operand place) {
    switch (place.is) {
    case form::variable: check_bindable(place.data); return emit_variable(op::store_global, place.data, place.offset);
    case form::named: emit(op::set_named, place.data, place.offset); return;
    case form::keyed: emit(op::set_keyed, 0, place.offset); return;
    case form::super_keyed: return fail_at(place.offset, refusal_cause::not_modelled, "assigning through super");
    default: return fail("an assignment to something that is not a variable or a property");
    }
  }

  /// An expression without a comma, whose value is wanted. Returns whether it is a function that takes `name`.
  constexpr bool single_value(value name = empty_string, bool allows_in = true) {
    const operand result = assignment(allows_in);
    if (result.is == form::anonymous_function)
      out.functions.items[result.data].name = name;
    else if (result.is != form::value)
      load(result);
    return result.is == form::anonymous_function;
  }

  constexpr void expression(bool allows_in = true) {
    single_value(empty_string, allows_in);
    while (current == tok::comma) {
      advance();
      emit(op::pop);
      single_value(empty_string, allows_in);
    }
  }

  /// Takes a word that can name a variable here.
  constexpr int identifier() {
    const bool is_strict_code = (traits & is_strict) != 0;
    if (current != tok::name) {
      const bool is_reserved = current == tok::await   ? (traits & is_async) != 0 || out.is_module
                               : current == tok::yield ? (traits & is_generator) != 0 || is_strict_code
                                                       : current >= tok::let && is_strict_code;
      if (current < tok::name || current > tok::static_ || is_reserved) unexpected();
    } else if (is_strict_code) {
      const utf16_view text = out.strings.view(tokens.items[position].data);
      if (text.size > 5 && (text[0] == 'i' || text[0] == 'p') &&
          is_listed(text, "implements interface package private protected public"))
        unexpected();
    }
    return advance();
  }

  constexpr void check_bindable(int name) {
    if ((traits & is_strict) != 0 && (name == index_of(names::arguments) || spells(name, "eval")))
      fail("strict code that assigns to ", name);
  }

  constexpr int binding_name() {
    const int name = identifier();
    check_bindable(name);
    return name;
  }

  /// The name of a function whose key is only known at run time.
  constexpr value unknown_name() { return make_value(kind::unmodelled, intern("the name of this function")); }

  constexpr void private_name() {
    uses(feature::class_fields);
    private_name_uses.push(out.code.size);
    emit_variable(op::load_global, advance());
  }
  buffer<int> private_name_uses;

  /// Pushes the key of a property in a literal, a class or a pattern. Returns it if it is a plain string, or `hole`.
  constexpr value property_key() {
    if (current >= tok::name || current == tok::string) {
      const int name = advance();
      emit(op::push_string, name);
      return make_value(kind::string, name);
    }
    if (current == tok::integer || current == tok::number) {
      const op push = current == tok::integer ? op::push_int : op::push_constant;
      emit(push, advance());
    } else if (accept(tok::open_bracket)) {
      single_value();
      expect(tok::close_bracket);
      emit(op::to_key);
    } else {
      unexpected("a property name");
    }
    return hole;
  }

  struct method_prefix {
    int traits = 0;
    int accessor = 0; ///< A `definition`.
  };

  /// Whether the word here, such as `get`, modifies a key that follows, and is not the key itself.
  [[nodiscard]] constexpr bool at_modifier() const {
    const tok next = ahead(1).is;
    return next >= tok::name || next == tok::open_bracket || (next >= tok::integer && next <= tok::private_name) ||
           (next == tok::star && current != tok::get && current != tok::set);
  }

  constexpr method_prefix read_method_prefix() {
    method_prefix prefix;
    if ((current == tok::get || current == tok::set) && at_modifier()) {
      prefix.accessor = current == tok::get ? defines_getter : defines_setter;
      advance();
      return prefix;
    }
    if (current == tok::async && at_modifier() && !ahead(1).starts_line) advance(), prefix.traits = is_async;
    if (accept(tok::star)) prefix.traits |= is_generator;
    return prefix;
  }

  /// Pushes the method whose parameters come next. Returns its `definition`.
  constexpr int method_value(method_prefix prefix, value key) {
    const int id = function_rest(prefix.traits | is_method);
    const function_code code = out.functions[id];
    if (prefix.accessor != 0 && code.parameter_count != (prefix.accessor == defines_setter ? 1 : 0))
      fail_at(code.offset, refusal_cause::invalid_source, "an accessor with the wrong number of parameters");
    const bool is_named_later = key == hole || prefix.accessor != 0;
    out.functions[id].name = is_named_later ? unknown_name() : key;
    emit(op::make_closure, id);
    return prefix.accessor | defines_method | (is_named_later ? defines_name : 0);
  }
};

} // namespace ctloop::detail::js
