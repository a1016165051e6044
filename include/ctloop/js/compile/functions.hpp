// Functions of every form. A function's code stands where it was written, and the code around it jumps over it.
#pragma once
#include <ctloop/js/compile/statements.hpp>

namespace ctloop::detail::js {

class functions : protected statements {
protected:
  using statements::statements;
  ~functions() = default;

  /// What to go back to after a function.
  struct outer_function {
    int function;
    int traits;
    int home_traits;
    int var_scope;
    int first_enclosure;
    int skip;
  };

  constexpr outer_function begin_function(int id, int function_traits, int parameter_count) {
    const outer_function outer{function,  traits,          home_traits,
                               var_scope, first_enclosure, id == 0 ? none : emit_jump(op::jump)};
    function = id;
    traits = function_traits | (traits & is_strict);
    if ((traits & is_arrow) == 0) home_traits = traits;
    var_scope = open_scopes.size;
    first_enclosure = enclosures.size;
    function_code& code = out.functions.items[id];
    code.entry = out.code.size;
    code.parameter_count = parameter_count;
    code.slot_count = 2 + parameter_count;
    open_scope();
    if ((traits & (is_async | is_generator)) == is_async) emit(op::start_coroutine);
    if ((traits & (is_class | is_derived)) == is_class) {
      emit_variable(op::load_global, names::this_);
      initialize_fields();
      emit(op::pop);
    }
    return outer;
  }

  /// The function's result is on the stack.
  constexpr void end_function(const outer_function& outer, int own_name = 0) {
    emit(op::return_value);
    if ((traits & is_arrow) == 0) declare_implicit_variables(own_name);
    out.functions.items[function].traits = traits;
    close_scope();
    function = outer.function;
    traits = outer.traits;
    home_traits = outer.home_traits;
    var_scope = outer.var_scope;
    first_enclosure = outer.first_enclosure;
    land(outer.skip);
  }

  /// Whether the statements from this token on start with the directive.
  [[nodiscard]] constexpr bool says_use_strict(int index) const {
    while (tokens.items[index].is == tok::string) {
      const token& next = tokens[index + 1];
      const bool goes_on =
          (next.is >= tok::open_paren && next.is <= tok::compound_assign && next.is != tok::open_brace &&
           next.is != tok::bang && next.is != tok::plus_plus && next.is != tok::minus_minus) ||
          next.is == tok::template_text;
      if (next.is != tok::semicolon && next.is != tok::close_brace && next.is != tok::end &&
          (goes_on || !next.starts_line))
        return false;
      if (!tokens[index].has_escapes && spells(tokens[index].data, "use strict")) return true;
      index += next.is == tok::semicolon ? 2 : 1;
    }
    return false;
  }

  constexpr operand function_expression() override {
    const int function_traits = function_keyword();
    const int name = current == tok::open_paren ? 0 : binding_name();
    const int id = function_rest(function_traits, none, name);
    out.functions[id].name = make_value(kind::string, name);
    emit(op::make_closure, id);
    return {name == 0 ? form::anonymous_function : form::value, id};
  }

  constexpr void function_declaration() override {
    const int function_traits = function_keyword();
    const int name = binding_name();
    const bool is_in_block = open_scopes.size - 1 != var_scope;
    const bool is_lexical = is_in_block || (function == 0 && out.is_module);
    const int declared = declare(name, !is_lexical            ? binding::var
                                       : function_traits == 0 ? binding::block_function
                                                              : binding::let);
    if (variables[declared].scope != open_scopes.size - 1) refuse("a function with the name of a parameter");
    const int id = function_rest(function_traits);
    out.functions[id].name = make_value(kind::string, name);
    variables[declared].function = id;
    if (is_in_block && function_traits == 0 && (traits & is_strict) == 0) hoist_from_block(name);
  }

  constexpr operand arrow_function(bool allows_in) override {
    const bool has_async = current == tok::async && ahead(1).is != tok::arrow;
    if (has_async) advance();
    const int id = compile_function(has_async ? is_arrow | is_async : is_arrow, add_function(), 0, allows_in);
    emit(op::make_closure, id);
    return {form::anonymous_function, id};
  }

  constexpr int function_rest(int function_traits, int id = none, int own_name = 0) override {
    if (current != tok::open_paren) unexpected("(");
    return compile_function(function_traits, id == none ? add_function() : id, own_name, true);
  }

private:
  struct parameter_list {
    int count = 0;         ///< Without a rest parameter.
    int length = 0;        ///< Those before the first default.
    bool is_simple = true; ///< Names alone.
  };

  constexpr int function_keyword() {
    const int async_trait = accept(tok::async) ? is_async : 0;
    advance();
    return accept(tok::star) ? async_trait | is_generator : async_trait;
  }

  [[nodiscard]] constexpr parameter_list survey_parameters() const {
    if (current != tok::open_paren) return {1, 1, true};
    parameter_list list;
    for (int first = position + 1; tokens.items[first].is != tok::close_paren;) {
      const int end = find_next(first, tok::comma, tok::comma);
      list.is_simple = list.is_simple && end == first + 1;
      if (tokens[first].is == tok::ellipsis) break;
      if (list.length == list.count++ && end == after(first)) ++list.length;
      first = tokens[end].is == tok::comma ? end + 1 : end;
    }
    return list;
  }

  constexpr int compile_function(int function_traits, int id, int own_name, bool allows_in) {
    const parameter_list list = survey_parameters();
    const bool is_arrow_function = (function_traits & is_arrow) != 0;
    const int body = is_arrow_function ? after(after(position)) : after(position);
    const bool has_directive = tokens.items[body].is == tok::open_brace && says_use_strict(body + 1);
    if (has_directive && !list.is_simple) fail("\"use strict\" in a function whose parameters are not plain names");
    const outer_function outer =
        begin_function(id, has_directive ? function_traits | is_strict : function_traits, list.count);
    out.functions.items[id].length = list.length;
    parameters(list);
    if (is_arrow_function && tokens.items[position].starts_line) unexpected();
    if (is_arrow_function) expect(tok::arrow);

    // Defaults do not see the body's variables.
    if (!list.is_simple) var_scope = open_scopes.size, open_scope();
    if ((traits & is_generator) != 0) emit(op::start_coroutine);
    if (is_arrow_function && current != tok::open_brace) {
      single_value(empty_string, allows_in);
    } else {
      expect(tok::open_brace);
      statement_list();
      emit(op::push_undefined);
      if ((traits & is_async) != 0 && (traits & is_generator) != 0)
        emit(op::await_if, static_cast<int>(extra_await::generator_end));
    }
    if (!is_arrow_function) note_arguments(list);
    if (!list.is_simple) close_scope();
    end_function(outer, own_name);
    return id;
  }

  constexpr void parameters(const parameter_list& list) {
    if (!accept(tok::open_paren)) return void(declare(binding_name(), binding::parameter, 2));
    const int start = out.code.size;
    for (int slot = 2; before(tok::close_paren); separate(tok::close_paren), ++slot) {
      if (list.is_simple) {
        declare(binding_name(), binding::parameter, slot);
      } else if (accept(tok::ellipsis)) {
        traits |= keeps_arguments;
        emit(op::load_rest, list.count);
        pattern(binding::parameter);
        if (current != tok::close_paren) unexpected(")");
      } else {
        emit(op::load_local, slot);
        pattern_with_default(binding::parameter);
      }
    }
    if ((traits & (is_async | is_generator)) == 0) return;
    for (int i = start; i < out.code.size; ++i)
      if (op_of(out.code[i]) >= op::await && op_of(out.code[i]) <= op::delegate)
        fail_at(offset_of(out.code[i]), refusal_cause::not_modelled, "await or yield among parameters");
  }

  constexpr void note_arguments(const parameter_list& list) {
    const int name = index_of(names::arguments);
    if (waiting_use(name) == none) return;
    if (const int own = declared_from(var_scope, name); own != none && variables[own].is == binding::var)
      refuse("var arguments");
    if ((traits & is_strict) == 0 && list.is_simple && list.count > 0) traits |= aliases_arguments;
  }

  /// Declares `name` if the function uses it and has no variable of its own by that name.
  constexpr bool provide(int name, scope_action action, binding is = binding::implicit, int slot = none) {
    if (waiting_use(name) == none || declared_from(open_scopes.size - 1, name) != none) return false;
    add_variable(name, is, open_scopes.size - 1, action, slot);
    return true;
  }

  constexpr void declare_implicit_variables(int own_name) {
    const bool starts_unbound = (traits & is_derived) != 0;
    if (starts_unbound) emit_variable(op::load_global, names::this_); // It must be marked as unbound even if unused.
    if (provide(index_of(names::this_), starts_unbound ? scope_action::uninitialize : scope_action::keep,
                binding::implicit, 1))
      traits |= uses_this;
    if (function == 0 || (traits & is_initializer) != 0)
      if (const int use = waiting_use(index_of(names::arguments));
          use != none && declared_from(open_scopes.size - 1, index_of(names::arguments)) == none)
        fail_at(offset_of(out.code[use]), refusal_cause::not_modelled, "`arguments` outside a function");
    if (const int use = function == 0 ? waiting_use(index_of(names::new_target)) : none; use != none)
      fail_at(offset_of(out.code[use]), refusal_cause::not_modelled, "new.target outside a function");
    if (provide(index_of(names::arguments), scope_action::load_arguments)) traits |= keeps_arguments;
    provide(index_of(names::new_target), scope_action::load_new_target);
    provide(index_of(names::super), scope_action::load_callee);
    if (own_name != 0) provide(own_name, scope_action::load_callee, binding::own_name);
  }
};

} // namespace ctloop::detail::js
