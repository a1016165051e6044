// Classes. While the members are defined, the constructor and the prototype are on the stack.
#pragma once
#include <ctloop/js/compile/functions.hpp>

namespace ctloop::detail::js {

class classes : protected functions {
protected:
  using functions::functions;
  ~classes() = default;

  constexpr operand class_definition(bool is_declaration) override {
    descend();
    const int outer_strictness = traits & is_strict;
    traits |= is_strict;
    advance();
    const int name = !is_declaration && (current == tok::open_brace || current == tok::extends) ? 0 : binding_name();
    if (is_declaration) declare(name, binding::let);
    open_scope();
    if (name != 0) declare(name, binding::constant);

    class_in_progress made{add_function(), is_class | is_method};
    out.functions[made.constructor].name = make_value(kind::string, name);
    for (int index = position; tokens[index].is != tok::open_brace && tokens[index].is != tok::end; ++index)
      if (tokens[index].is == tok::open_paren) made.traits |= has_parenthesis_in_head;
    if (accept(tok::extends))
      load(chain()), made.traits |= is_derived;
    else
      emit(op::push_hole);
    emit(op::make_class, made.constructor);
    expect(tok::open_brace);
    while (before(tok::close_brace))
      if (!accept(tok::semicolon)) class_member(made);
    if (!made.has_constructor) default_constructor(made);
    emit(op::pop);

    if (name != 0) emit(op::pick, 0), initialize(name, binding::constant);
    if (made.has_static_fields) emit(op::pick, 0), emit_operation(operation::initialize_fields, 2);
    close_scope();
    traits = (traits & ~is_strict) | outer_strictness;
    if (is_declaration) initialize(name, binding::let);
    --depth;
    return {name == 0 ? form::anonymous_function : form::value, made.constructor};
  }

private:
  struct class_in_progress {
    int constructor;
    int traits;
    bool has_constructor = false;
    bool has_static_fields = false;
  };

  constexpr void default_constructor(const class_in_progress& made) {
    const outer_function outer = begin_function(made.constructor, made.traits, 0);
    if ((made.traits & is_derived) != 0) {
      traits |= keeps_arguments;
      begin_super_call();
      emit(op::load_rest, 0);
      end_super_call(spread_arguments);
    } else {
      emit(op::push_undefined);
    }
    end_function(outer);
  }

  constexpr void class_member(class_in_progress& made) {
    const bool is_static = current == tok::static_ && (at_modifier() || ahead(1).is == tok::open_brace);
    if (is_static) advance();
    if (is_static && current == tok::open_brace) return static_block(made);
    const method_prefix prefix = read_method_prefix();
    const bool is_field = prefix.traits == 0 && prefix.accessor == 0 && tokens[after(position)].is != tok::open_paren;
    const int name = current >= tok::name || current == tok::string ? tokens[position].data : 0;
    if (name == index_of(names::constructor) && (is_field || !is_static)) {
      if (is_field || made.has_constructor || prefix.traits != 0 || prefix.accessor != 0) unexpected();
      advance();
      made.has_constructor = true;
      function_rest(made.traits, made.constructor);
      return;
    }
    if (name == index_of(names::prototype) && is_static) unexpected();
    if (is_field) return field(made, is_static);

    const bool is_private = current == tok::private_name;
    if (is_private) uses(feature::private_methods);
    if (is_private && prefix.accessor != 0) refuse("private accessors");
    if (is_static) emit(op::pick, 1);
    const int how = method_value(prefix, class_key());
    emit(is_private && !is_static ? op::add_field : op::define, how | defines_hidden);
    if (is_static) emit(op::pop);
  }

  constexpr value class_key() {
    if (current != tok::private_name) return property_key();
    const int name = advance();
    variables[declare(name, binding::constant)].action = scope_action::make_private_name;
    emit_variable(op::load_global, name);
    return make_value(kind::string, name);
  }

  /// A field's value is a small method, called on each new instance.
  constexpr void field(class_in_progress& made, bool is_static) {
    uses(feature::class_fields);
    const value key = class_key();
    const int id = add_function();
    const outer_function outer = begin_function(id, is_method | is_initializer, 0);
    if (accept(tok::assign))
      single_value(key == hole ? unknown_name() : key);
    else
      emit(op::push_undefined);
    end_function(outer);
    end_statement();
    emit(op::make_closure, id);
    emit(op::add_field, is_static ? defines_static : 0);
    made.has_static_fields = made.has_static_fields || is_static;
  }

  /// It is a static field without a key.
  constexpr void static_block(class_in_progress& made) {
    uses(feature::static_block);
    advance();
    emit(op::push_hole);
    const int id = add_function();
    const outer_function outer = begin_function(id, is_method | is_initializer, 0);
    statement_list();
    emit(op::push_undefined);
    end_function(outer);
    emit(op::make_closure, id);
    emit(op::add_field, defines_static);
    made.has_static_fields = true;
  }
};

} // namespace ctloop::detail::js
