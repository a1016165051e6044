// Declarations and destructuring: all the ways in which a value on the stack is given to names.
#pragma once
#include <ctloop/js/compile/expressions.hpp>

namespace ctloop::detail::js {

class patterns : protected expressions {
protected:
  using expressions::expressions;
  ~patterns() = default;

  /// The list after `var`, `let` or `const`.
  constexpr void declarations(binding is, bool allows_in) {
    do {
      if (current == tok::open_bracket || current == tok::open_brace) {
        destructure(is, allows_in);
        continue;
      }
      const int name = declare_name(is);
      if (accept(tok::assign))
        single_value(make_value(kind::string, name), allows_in);
      else if (is == binding::constant)
        unexpected("=");
      else if (is == binding::var)
        continue;
      else
        emit(op::push_undefined);
      initialize(name, is);
    } while (accept(tok::comma));
  }

  constexpr int declare_name(binding is) {
    if (current == tok::let && is >= binding::let) unexpected();
    const int name = binding_name();
    declare(name, is);
    return name;
  }

  constexpr void initialize(int name, binding is) {
    emit_variable(is == binding::var ? op::store_global : op::initialize_global, name);
    if (is == binding::var) emit(op::pop);
  }

  constexpr void pattern(binding is) override {
    descend();
    const tok follower = tokens[after(position)].is;
    const bool starts_chain = follower == tok::dot || follower == tok::open_bracket;
    if (current == tok::open_bracket && (is != binding::assignment || !starts_chain)) {
      array_pattern(is);
    } else if (current == tok::open_brace && (is != binding::assignment || !starts_chain)) {
      object_pattern(is);
    } else if (is != binding::assignment) {
      initialize(declare_name(is), is);
    } else {
      const operand target = chain();
      if (width_of(target) > 0) emit(op::raise, width_of(target));
      store(target);
      emit(op::pop);
    }
    --depth;
  }

  /// A pattern that may be followed by `= default`.
  constexpr void pattern_with_default(binding is) {
    const int start = position;
    const int stop = find_next(start, tok::assign, tok::comma);
    if (tokens[stop].is != tok::assign) return pattern(is);
    const int is_given = emit_jump(op::jump_if_defined);
    seek(stop + 1);
    single_value(stop == start + 1 && tokens[start].is >= tok::name ? make_value(kind::string, tokens[start].data)
                                                                    : empty_string);
    land(is_given);
    const int end = position;
    seek(start);
    pattern(is);
    expect(tok::assign);
    seek(end);
  }

  /// The `finally` block that an iteration has: it tells an unfinished iterator that no more is wanted.
  constexpr void emit_cursor_closing() {
    emit(op::pick, 2);
    emit(op::pick, 1);
    emit_operation(operation::close_cursor, 2);
    emit(op::pop);
    emit(op::end_finally);
  }

private:
  constexpr void array_pattern(binding is) {
    advance();
    emit_operation(operation::open_cursor, 1);
    const int closing = emit_jump(op::push_finally);
    for (; before(tok::close_bracket); separate(tok::close_bracket)) {
      if (accept(tok::ellipsis)) {
        emit(op::pick, 1);
        emit_operation(operation::drain_cursor, 1);
        pattern(is);
        if (current != tok::close_bracket) unexpected("]");
        continue;
      }
      emit(op::step);
      emit(op::hole_to_undefined);
      if (current == tok::comma)
        emit(op::pop);
      else
        pattern_with_default(is);
    }
    emit(op::run_finally);
    const int done = emit_jump(op::jump);
    land(closing);
    emit_cursor_closing();
    land(done);
    emit(op::pop);
  }

  /// The keys stay on the stack above the object, since a rest element leaves them out.
  constexpr void object_pattern(binding is) {
    advance();
    emit(op::require_object);
    int keys = 0;
    for (; before(tok::close_brace); separate(tok::close_brace)) {
      if (accept(tok::ellipsis)) {
        emit(op::new_object);
        emit(op::bury, keys + 1);
        emit_operation(operation::copy_properties, keys + 2);
        if (current == tok::open_brace || current == tok::open_bracket) unexpected();
        pattern(is);
        return expect(tok::close_brace);
      }
      const bool is_shorthand = current >= tok::name && ahead(1).is != tok::colon;
      if (is_shorthand && ahead(1).is != tok::assign && ahead(1).is != tok::comma && ahead(1).is != tok::close_brace)
        advance(), unexpected(":");
      if (is_shorthand)
        emit(op::push_string, tokens[position].data);
      else
        property_key(), expect(tok::colon);
      emit(op::pick, ++keys);
      emit(op::pick, 1);
      emit(op::get_keyed, 0, tokens[position].offset);
      pattern_with_default(is);
    }
    emit_pops(keys + 1);
  }
};

} // namespace ctloop::detail::js
