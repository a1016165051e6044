// Statements.
#pragma once
#include <ctloop/js/compile/loops.hpp>

namespace ctloop::detail::js {

class statements : protected loops {
protected:
  using loops::loops;
  ~statements() = default;

  virtual constexpr void function_declaration() = 0;

  /// Up to and with the closing brace.
  constexpr void statement_list() {
    while (current != tok::close_brace && current != tok::end) statement(true);
    advance();
  }

  [[nodiscard]] constexpr bool at_function() const {
    return current == tok::function || (current == tok::async && ahead(1).is == tok::function && !ahead(1).starts_line);
  }

  constexpr void statement(bool in_list) override {
    descend();
    switch (current) {
    case tok::semicolon: advance(); break;
    case tok::open_brace: block(); break;
    case tok::if_: if_statement(); break;
    case tok::for_:
    case tok::while_:
    case tok::do_: loop_statement(); break;
    case tok::break_:
    case tok::continue_: jump_statement(); break;
    case tok::return_: return_statement(); break;
    case tok::throw_: throw_statement(); break;
    case tok::try_: try_statement(); break;
    case tok::switch_: switch_statement(); break;
    case tok::debugger: advance(), end_statement(); break;
    case tok::with: refuse("with"); break;
    case tok::export_: misplaced_module_syntax(); break;
    default:
      if (current != tok::name && declaration(in_list)) break;
      if (tokens.items[after(position)].is == tok::colon && current >= tok::name)
        labelled_statement();
      else
        discarded_expression(), end_statement();
    }
    --depth;
  }

  /// Returns whether there was one.
  constexpr bool declaration(bool in_list) {
    const int offset = tokens[position].offset;
    bool is_lexical = true;
    if (at_function()) {
      if (!in_list && (traits & is_strict) == 0) refuse("a function declaration without braces around it");
      function_declaration();
    } else if (current == tok::class_) {
      class_definition(true);
    } else if (const binding is = declaration_keyword(); is != binding::assignment) {
      declarations(is, true);
      end_statement();
      is_lexical = is != binding::var;
    } else {
      if (current == tok::import && ahead(1).is != tok::open_paren && ahead(1).is != tok::dot)
        misplaced_module_syntax();
      return false;
    }
    if (is_lexical && !in_list)
      fail_at(offset, refusal_cause::invalid_source, "a declaration that needs braces around it");
    return true;
  }

private:
  constexpr void misplaced_module_syntax() {
    out.has_module_syntax = true;
    fail("import or export outside the top level of a module");
  }

  constexpr void block() {
    expect(tok::open_brace);
    open_scope();
    statement_list();
    close_scope();
  }

  /// A chain of `else if` is a loop here, so that its length does not count as nesting.
  constexpr void if_statement() {
    int done = none;
    while (accept(tok::if_)) {
      condition();
      const int otherwise = emit_jump(op::jump_if_false);
      statement(false);
      const bool has_else = accept(tok::else_);
      if (has_else) done = emit_jump(op::jump, done);
      land(otherwise);
      if (has_else && current == tok::if_) continue;
      if (has_else) statement(false);
      break;
    }
    land(done);
  }

  constexpr void labelled_statement() {
    const int name = identifier();
    for (int i = first_enclosure; i < enclosures.size; ++i)
      if (enclosures[i].name == name) fail("a second label named ", name);
    advance();
    int next = 0;
    while (ahead(next).is >= tok::name && ahead(next + 1).is == tok::colon) next += 2;
    const tok first = ahead(next).is;
    enter(first == tok::for_ || first == tok::while_ || first == tok::do_ ? enclosure::loop_label : enclosure::label,
          name);
    statement(false);
    leave();
  }

  constexpr void return_statement() {
    if (function == 0 ? out.is_module : (traits & is_initializer) != 0) unexpected();
    if (function == 0) uses(feature::top_level_return);
    advance();
    if (at_statement_end()) {
      emit(op::push_undefined);
    } else {
      expression();
      if ((traits & is_async) != 0 && (traits & is_generator) != 0) emit(op::await);
    }
    emit(op::return_value, enclosures.size > first_enclosure ? 1 : 0);
    end_statement();
  }

  constexpr void throw_statement() {
    const int offset = tokens[position].offset;
    advance();
    if (tokens[position].starts_line) fail("a line break after throw");
    expression();
    emit(op::throw_value, 0, offset);
    end_statement();
  }

  constexpr void try_statement() {
    advance();
    int clause = after(position);
    const bool has_catch = tokens[clause].is == tok::catch_;
    if (has_catch) clause = after(tokens[clause + 1].is == tok::open_paren ? after(clause + 1) : clause + 1);
    const bool has_finally = tokens[clause].is == tok::finally;
    const int finally_block = has_finally ? emit_jump(op::push_finally) : none;
    if (has_finally) enter(enclosure::finally_block);
    if (has_catch)
      try_and_catch();
    else
      block();
    if (has_catch && !has_finally) return;
    expect(tok::finally);
    if (!has_finally) return;
    leave();
    emit(op::run_finally);
    const int done = emit_jump(op::jump);
    land(finally_block);
    enter(enclosure::stacked_value);
    enter(enclosure::stacked_value);
    block();
    leave();
    leave();
    emit(op::end_finally);
    land(done);
  }

  constexpr void try_and_catch() {
    const int handler = emit_jump(op::push_catch);
    enter(enclosure::stacked_value);
    block();
    leave();
    emit(op::pop);
    const int done = emit_jump(op::jump);
    land(handler);
    expect(tok::catch_);
    open_scope();
    if (accept(tok::open_paren)) {
      pattern(current >= tok::name ? binding::catch_parameter : binding::let);
      expect(tok::close_paren);
    } else {
      emit(op::pop);
    }
    expect(tok::open_brace);
    statement_list();
    close_scope();
    land(done);
  }

  /// Tests and bodies alternate: a failed test jumps to the next test, and a body's end jumps over it.
  constexpr void switch_statement() {
    advance();
    condition();
    expect(tok::open_brace);
    enter(enclosure::stacked_value);
    enter(enclosure::break_target);
    open_scope();
    int next_test = emit_jump(op::jump);
    int default_body = none;
    while (before(tok::close_brace)) {
      if (default_body == none && accept(tok::default_)) {
        default_body = out.code.size;
      } else {
        const int falls_through = emit_jump(op::jump);
        land(next_test);
        expect(tok::case_);
        emit(op::pick, 0);
        expression();
        emit(op::strictly_equal);
        next_test = emit_jump(op::jump_if_false);
        land(falls_through);
      }
      expect(tok::colon);
      while (current != tok::case_ && current != tok::default_ && current != tok::close_brace && current != tok::end)
        statement(true);
    }
    if (default_body == none)
      land(next_test);
    else
      rewrite(next_test, op_of(out.code[next_test]), default_body);
    close_scope();
    leave();
    leave();
    emit(op::pop);
  }
};

} // namespace ctloop::detail::js
