// Operators, from the prefixes out to assignment and `yield`.
#pragma once
#include <ctloop/js/compile/primaries.hpp>

namespace ctloop::detail::js {

struct binary_operator {
  int precedence;
  op code;
  int operand = 0;
  bool is_negated = false;
};

/// In the order of their tokens, from `tok::plus`.
inline constexpr binary_operator binary_operators[] = {{9, op::add},
                                                       {9, op::subtract},
                                                       {10, op::multiply},
                                                       {10, op::divide},
                                                       {10, op::modulo},
                                                       {11, op::power},
                                                       {8, op::shift_left},
                                                       {8, op::shift_right},
                                                       {8, op::shift_right_unsigned},
                                                       {5, op::bit_and},
                                                       {3, op::bit_or},
                                                       {4, op::bit_xor},
                                                       {2, op::and_jump},
                                                       {1, op::or_jump},
                                                       {1, op::coalesce_jump},
                                                       {7, op::less},
                                                       {7, op::greater},
                                                       {7, op::at_most},
                                                       {7, op::at_least},
                                                       {6, op::loosely_equal},
                                                       {6, op::loosely_equal, 0, true},
                                                       {6, op::strictly_equal},
                                                       {6, op::strictly_equal, 0, true}};

constexpr binary_operator binary_operator_of(tok mark) {
  if (mark == tok::in) return {7, op::has_property};
  if (mark == tok::instanceof) return {7, op::operate, static_cast<int>(operation::instance_of) | 2 << 8};
  return binary_operators[static_cast<int>(mark) - static_cast<int>(tok::plus)];
}

class expressions : protected primaries {
protected:
  using primaries::primaries;
  ~expressions() = default;

  /// The first token of an expression whose value is not wanted, so that `i++` can be as cheap as `++i`.
  int discarded_from = none;

  constexpr operand assignment(bool allows_in) override {
    descend();
    operand result;
    const tok follower = tokens.items[after(position)].is;
    if (follower == tok::arrow ||
        (current == tok::async && !ahead(1).starts_line && (follower == tok::open_paren || follower >= tok::name) &&
         tokens[after(position + 1)].is == tok::arrow)) {
      result = arrow_function(allows_in);
    } else if (current == tok::yield && (traits & is_generator) != 0) {
      yield_expression(allows_in);
    } else if (follower == tok::assign && (current == tok::open_bracket || current == tok::open_brace)) {
      destructure(binding::assignment, allows_in);
    } else {
      result = unary();
      if (current >= tok::question) result = rest_of_assignment(result, allows_in);
    }
    --depth;
    return result;
  }

  /// `pattern = value`. An assignment leaves the value on the stack.
  constexpr void destructure(binding is, bool allows_in) {
    const int start = position;
    seek(after(start));
    expect(tok::assign);
    single_value(empty_string, allows_in);
    const int end = position;
    if (is == binding::assignment) emit(op::pick, 0);
    seek(start);
    pattern(is);
    seek(end);
  }

  constexpr void emit_await() {
    if (function == 0) uses(feature::top_level_await);
    emit(op::await);
  }

  /// cursor, `depth` other values -> the same, and what the iterator's method returns
  constexpr void call_cursor(int depth_of_cursor, resumption how) {
    emit(op::pick, depth_of_cursor);
    emit_int(how);
    emit(op::push_hole);
    emit_operation(operation::call_cursor, 3);
  }

private:
  constexpr operand rest_of_assignment(operand left, bool allows_in) {
    if (current == tok::assign || current == tok::compound_assign) return assign_to(left, allows_in), operand{};
    left = binary(left, 1, allows_in);
    if (current != tok::question) return left;
    load(left);
    advance();
    const int otherwise = emit_jump(op::jump_if_false);
    single_value();
    const int done = emit_jump(op::jump);
    expect(tok::colon);
    land(otherwise);
    single_value(empty_string, allows_in);
    land(done);
    return {};
  }

  constexpr void assign_to(operand target, bool allows_in) {
    const value name = target.is == form::variable ? make_value(kind::string, target.data) : empty_string;
    if (target.is < form::variable) return store(target);
    if (accept(tok::assign)) {
      single_value(name, allows_in);
      return store(target);
    }
    const int offset = tokens[position].offset;
    const binary_operator applied = binary_operator_of(static_cast<tok>(advance()));
    load_for_update(target);
    if (applied.precedence > 2) {
      single_value(empty_string, allows_in);
      emit(applied.code, 0, offset);
      return store(target);
    }
    note_feature(out, feature::logical_assignment, offset);
    const int keeps_old = emit_jump(applied.code);
    single_value(name, allows_in);
    store(target);
    const int done = emit_jump(op::jump);
    land(keeps_old);
    emit_drop_under(width_of(target));
    land(done);
  }

  /// Takes the operators of at least this precedence that follow `left`.
  constexpr operand binary(operand left, int lowest, bool allows_in) {
    bool has_logical = false;
    bool has_coalescing = false;
    while ((current >= tok::plus && current <= tok::not_identical) || current == tok::instanceof ||
           (current == tok::in && allows_in)) {
      const binary_operator applied = binary_operator_of(current);
      if (applied.precedence < lowest) break;
      const bool coalesces = applied.code == op::coalesce_jump;
      if (coalesces) uses(feature::nullish_coalescing);
      (coalesces ? has_coalescing : has_logical) |= applied.precedence <= 2;
      if (has_logical && has_coalescing) fail("\?\? beside && or || without parentheses");
      const int offset = tokens.items[position].offset;
      load(left);
      left = {};
      advance();
      const int skip = applied.precedence <= 2 ? emit_jump(applied.code) : none;
      descend();
      load(binary(unary(),
                  coalesces                   ? 3
                  : applied.code == op::power ? applied.precedence
                                              : applied.precedence + 1,
                  allows_in));
      --depth;
      if (skip == none)
        emit(applied.code, applied.operand, offset);
      else
        land(skip);
      if (applied.is_negated) emit(op::logical_not);
    }
    return left;
  }

  constexpr operand unary() {
    switch (current) {
    case tok::await:
      if ((traits & is_async) == 0) break;
      [[fallthrough]];
    case tok::bang:
    case tok::tilde:
    case tok::plus:
    case tok::minus:
    case tok::plus_plus:
    case tok::minus_minus:
    case tok::typeof_:
    case tok::void_:
    case tok::delete_: prefixed(); return {};
    case tok::private_name:
      if (ahead(1).is != tok::in) break;
      uses(feature::private_brand_check);
      private_name();
      return {};
    default: break;
    }
    const int start = position;
    const operand target = chain();
    if ((current != tok::plus_plus && current != tok::minus_minus) || tokens.items[position].starts_line) return target;
    const int step = current == tok::plus_plus ? 1 : -1;
    advance();
    const bool keeps_old = start != discarded_from || !(current == tok::semicolon || current == tok::close_paren ||
                                                        current == tok::close_brace || current == tok::name);
    load_for_update(target);
    if (keeps_old) {
      emit(op::to_number);
      emit(op::pick, 0);
      emit(op::bury, width_of(target) + 1);
    }
    emit(op::increment, step);
    store(target);
    if (keeps_old) emit(op::pop);
    return {};
  }

  constexpr void prefixed() {
    const tok prefix = current;
    const int offset = tokens[position].offset;
    if (prefix == tok::await && function == 0) uses(feature::top_level_await);
    advance();
    descend();
    const operand target = unary();
    --depth;
    if (prefix == tok::plus_plus || prefix == tok::minus_minus) {
      load_for_update(target);
      emit(op::increment, prefix == tok::plus_plus ? 1 : -1, offset);
      return store(target);
    }
    if (current == tok::star_star) fail("a prefix operator before ** without parentheses");
    if (prefix == tok::delete_) return delete_operand(target);
    if (prefix == tok::typeof_ && target.is == form::variable)
      emit_variable(op::probe_global, target.data, target.offset);
    else
      load(target);
    switch (prefix) {
    case tok::await: emit(op::await, 0, offset); break;
    case tok::bang: emit(op::logical_not, 0, offset); break;
    case tok::tilde: emit(op::bit_not, 0, offset); break;
    case tok::plus: emit(op::to_number, 0, offset); break;
    case tok::minus:
      if ((traits & has_spread) != 0 && op_of(out.code.back()) == op::push_int && operand_of(out.code.back()) == 0)
        note_feature(out, feature::negative_zero_after_spread, offset);
      emit(op::negate, 0, offset);
      break;
    case tok::typeof_: emit(op::type_of, 0, offset); break;
    default: emit(op::pop), emit(op::push_undefined);
    }
  }

  constexpr void delete_operand(operand target) {
    if (target.is == form::named) emit(op::push_string, target.data);
    if (tokens[position - 1].is == tok::private_name) fail("deleting a private member");
    if (target.is == form::named || target.is == form::keyed)
      emit(op::delete_keyed);
    else
      refuse("delete of anything but a plain property");
  }

  constexpr void yield_expression(bool allows_in) {
    advance();
    if (current == tok::star && !tokens[position].starts_line) {
      advance();
      single_value(empty_string, allows_in);
      return delegate();
    }
    if (at_statement_end() || (current >= tok::close_paren && current <= tok::colon) || current == tok::in)
      emit(op::push_undefined);
    else
      single_value(empty_string, allows_in);
    if ((traits & is_async) != 0) emit(op::await);
    emit(op::yield);
  }

  /// `yield*`: passes each resumption on to the inner iterator until that is done.
  constexpr void delegate() {
    const bool awaits = (traits & is_async) != 0;
    emit_int(awaits);
    emit_operation(operation::open_delegate, 2);
    emit(op::push_undefined);
    emit_int(resumption::next);

    const int again = emit(op::pick, 2); // cursor, value, resumption
    emit(op::pick, 1);
    emit(op::pick, 3);
    emit_operation(operation::call_cursor, 3);
    const int lacks_method = emit_jump(op::jump_if_hole);
    if (awaits) emit(op::await);
    emit(op::pick, 3);
    emit(op::pick, 1);
    emit_operation(operation::unpack_result, 2);
    const int is_done = emit_jump(op::jump_if_hole);
    if (awaits)
      emit_drop_under(1), emit(op::await_if, static_cast<int>(extra_await::delegated_value));
    else
      emit(op::pop);
    emit_drop_under(2);
    emit(op::delegate);
    emit(op::loop, again);

    land(lacks_method);
    const int is_thrown = unless_returning();
    if (awaits) emit(op::await);
    emit(op::return_value, 1);
    land(is_thrown);
    if (awaits) {
      emit(op::refuse, intern("throwing into an async yield* over an iterator that has no throw method"));
    } else {
      emit(op::pick, 1);
      emit_int(completion::returning);
      emit_operation(operation::close_cursor, 2);
      emit(op::throw_type_error, intern("the iterator has no throw method"));
    }

    land(is_done);
    emit(op::get_named, index_of(names::value_));
    emit(op::raise, 1);
    const int goes_on = unless_returning();
    emit(op::return_value, 1);
    land(goes_on);
    emit_drop_under(2);
  }

  /// Takes a `resumption`.
  constexpr int unless_returning() {
    emit_int(resumption::return_);
    emit(op::strictly_equal);
    return emit_jump(op::jump_if_false);
  }
};

} // namespace ctloop::detail::js
