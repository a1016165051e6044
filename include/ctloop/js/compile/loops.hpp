// Loops, and the `break` and `continue` that leave them through whatever lies between.
#pragma once
#include <ctloop/js/compile/patterns.hpp>

namespace ctloop::detail::js {

/// What encloses the code being compiled.
enum class enclosure : unsigned char {
  label,
  loop_label,
  break_target,
  continue_target,
  stacked_value, ///< A value or a catch marker, to be popped on the way out.
  finally_block, ///< A marker whose block runs on the way out.
};

class loops : protected patterns {
protected:
  using patterns::patterns;
  ~loops() = default;

  struct enclosing {
    enclosure is;
    int name;
    int jumps;
  };
  buffer<enclosing> enclosures;
  int first_enclosure = 0; ///< Of the function being compiled.

  /// `in_list` is false for the body of an `if` or a loop, which cannot be a declaration.
  virtual constexpr void statement(bool in_list) = 0;

  constexpr void enter(enclosure is, int name = 0) { enclosures.push({is, name, none}); }
  /// Jumps to the enclosure land here.
  constexpr void leave() { land(enclosures.items[--enclosures.size].jumps); }

  constexpr void condition() {
    expect(tok::open_paren);
    expression();
    expect(tok::close_paren);
  }

  constexpr void discarded_expression(bool allows_in = true) {
    discarded_from = position;
    expression(allows_in);
    emit(op::pop);
  }

  /// Takes `var`, `let` or `const` if a declaration starts here.
  constexpr binding declaration_keyword() {
    if (accept(tok::var)) return binding::var;
    if (accept(tok::const_)) return binding::constant;
    if (current != tok::let) return binding::assignment;
    const tok next = ahead(1).is;
    if (next != tok::open_bracket && next != tok::open_brace && (next < tok::name || next > tok::static_))
      return binding::assignment;
    advance();
    return binding::let;
  }

  constexpr void jump_statement() {
    const bool is_break = current == tok::break_;
    const int offset = tokens[position].offset;
    advance();
    const int name = at_statement_end() ? 0 : identifier();
    int target = enclosures.size - 1;
    while (target >= first_enclosure &&
           (name != 0 ? enclosures[target].name != name
                      : enclosures[target].is != (is_break ? enclosure::break_target : enclosure::continue_target)))
      --target;
    if (target < first_enclosure || (!is_break && enclosures[target].is == enclosure::label))
      return fail_at(offset, refusal_cause::invalid_source, "a break or continue with nowhere to go");
    while (!is_break && target < enclosures.size - 1 && enclosures[target].is != enclosure::continue_target) ++target;
    for (int i = enclosures.size - 1; i > target; --i) {
      if (enclosures[i].is == enclosure::stacked_value) emit(op::pop);
      if (enclosures[i].is == enclosure::finally_block) emit(op::run_finally);
    }
    enclosures[target].jumps = emit_jump(op::jump, enclosures[target].jumps);
    if (out.code.size > limits::instructions) pass_limit(limits::instructions, " instructions");
    end_statement();
  }

  constexpr void loop_statement() {
    const tok keyword = current;
    const int offset = tokens[position].offset;
    advance();
    enter(enclosure::break_target);
    const int start = out.code.size;
    if (keyword == tok::for_) {
      for_statement(offset);
    } else if (keyword == tok::while_) {
      condition();
      exit_unless_true();
      body();
      emit(op::loop, start, offset);
    } else {
      body();
      expect(tok::while_);
      condition();
      accept(tok::semicolon);
      exit_unless_true();
      emit(op::loop, start, offset);
    }
    leave();
  }

private:
  constexpr void body() {
    enter(enclosure::continue_target);
    statement(false);
    leave();
  }

  constexpr void exit_unless_true() { enclosures.back().jumps = emit_jump(op::jump_if_false, enclosures.back().jumps); }

  constexpr void for_statement(int offset) {
    const bool awaits = (traits & is_async) != 0 && accept(tok::await);
    const int end_of_head = after(position) - 1;
    expect(tok::open_paren);
    open_scope();
    const binding is = declaration_keyword();
    if (tokens[find_next(position, tok::semicolon, tok::semicolon)].is != tok::semicolon)
      for_each(is, awaits, offset);
    else if (awaits)
      fail("for await without of");
    else
      counting_loop(is, end_of_head, offset);
    close_scope();
  }

  constexpr void counting_loop(binding is, int end_of_head, int offset) {
    if (is != binding::assignment)
      declarations(is, false);
    else if (current != tok::semicolon)
      discarded_expression(false);
    expect(tok::semicolon);
    emit_scope(op::renew_scope);
    const int start = out.code.size;
    if (current != tok::semicolon) expression(), exit_unless_true();
    expect(tok::semicolon);
    const int update = position;
    seek(end_of_head + 1);
    body();
    const int end = position;
    emit_scope(op::renew_scope);
    seek(update);
    if (current != tok::close_paren) discarded_expression();
    expect(tok::close_paren);
    seek(end);
    emit(op::loop, start, offset);
  }

  constexpr void for_each(binding is, bool awaits, int offset) {
    const int target = position;
    seek(find_next(after(target), tok::of, tok::in));
    const int keyword = position;
    const bool lists_keys = !awaits && accept(tok::in);
    if (lists_keys)
      expression();
    else
      expect(tok::of), single_value();
    expect(tok::close_paren);
    const int start_of_body = position;

    if (lists_keys)
      emit(op::list_keys);
    else if (awaits)
      emit_int(true), emit_operation(operation::open_delegate, 2);
    else
      emit_operation(operation::open_cursor, 1);
    enter(enclosure::stacked_value);
    const int closing = lists_keys ? none : emit_jump(op::push_finally);
    if (!lists_keys) enter(enclosure::finally_block);

    const int start = out.code.size;
    const int exhausted = next_item(lists_keys, awaits);
    const int has_item = out.code.size;
    emit_scope(op::enter_scope);
    seek(target);
    pattern(is);
    if (position != keyword) unexpected();
    seek(start_of_body);
    enter(enclosure::continue_target);
    statement(false);
    const int continues = lists_keys ? (leave(), none) : enclosures.pop().jumps;
    emit(op::loop, start, offset);

    int closed = none;
    if (continues != none) {
      land(continues);
      const int was_last = next_item(false, awaits);
      emit(op::loop, has_item, offset);
      land(was_last);
      emit(op::reopen_cursor);
      emit(op::run_finally);
      closed = emit_jump(op::jump);
    }
    if (!lists_keys) {
      leave();
      land(closing);
      if (awaits)
        emit_awaited_closing();
      else
        emit_cursor_closing();
    }
    leave();
    land(exhausted);
    if (!lists_keys) emit(op::pop);
    land(closed);
    emit(op::pop);
  }

  /// Returns the jump that is taken when there is none.
  constexpr int next_item(bool lists_keys, bool awaits) {
    if (awaits) {
      emit(op::pick, 1);
      call_cursor(0, resumption::next);
      emit_await();
      emit_operation(operation::unpack_result, 2);
    } else {
      emit(lists_keys ? op::next_key : op::step);
    }
    return emit_jump(op::jump_if_hole);
  }

  /// AsyncIteratorClose. If the loop is throwing already, that error wins over one from `return`.
  constexpr void emit_awaited_closing() {
    const int failed = emit_jump(op::push_catch);
    call_cursor(3, resumption::return_);
    const int nothing_to_close = emit_jump(op::jump_if_hole);
    emit(op::await);
    emit(op::require_object, 1);
    emit(op::pop);
    land(nothing_to_close);
    const int finish = emit(op::pop);
    emit(op::end_finally);
    land(failed);
    emit(op::pick, 1);
    emit_int(completion::throwing);
    emit(op::strictly_equal);
    emit(op::jump_if_true, finish);
    emit(op::throw_value);
  }
};

} // namespace ctloop::detail::js
