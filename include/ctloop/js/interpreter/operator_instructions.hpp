// The operators, on values of any type.
#pragma once
#include <ctloop/js/interpreter/variable_instructions.hpp>

namespace ctloop::detail::js {

class operator_instructions : public variable_instructions {
protected:
  using variable_instructions::variable_instructions;

  constexpr void run_operator(op code, int n) {
    if (code <= op::strictly_equal) return run_binary(code);
    switch (code) {
    case op::logical_not: top() = boolean(!to_boolean(top())); return;
    case op::type_of: top() = string(type_of(top())); return;
    case op::append_text:
      if (converts(0, hint::string)) return;
      top(1) = join_strings(top(1), top());
      return void(pop());
    case op::to_key:
      if (!converts(0, hint::string)) top() = to_key(top());
      return;
    case op::has_property: return has_property();
    default: break;
    }
    if (converts(0, hint::number) || (code == op::to_number && is_clock(top()))) return;
    if (code == op::increment && is_clock(top())) return push(integer(n)), run_binary(op::add);
    const value operand = to_number(top());
    top() = code == op::to_number ? operand
            : code == op::negate  ? negate(operand)
            : code == op::bit_not ? integer(~to_int32(operand))
                                  : add(operand, integer(n));
  }

private:
  constexpr value join_strings(value head, value tail) {
    tail = to_string(tail);
    if (head == empty_string) return tail;
    const int head_size = view(head).size;
    const int tail_size = view(tail).size;
    if (!fits_string(0LL + head_size + tail_size)) return undefined;
    spend(16 + (head_size < tail_size ? head_size : tail_size));
    return concatenate(head, tail);
  }

  constexpr void has_property() {
    if (!is_object(top())) return void(throw_type_error("`in` needs an object"));
    if (inherits(top(), builtin(table_id::dataset))) return void(refuse("`in` on a dataset"));
    if (converts(1, hint::string)) return;
    const value target = pop();
    top() = boolean(find(target, to_key(top())).content != hole);
  }

  constexpr void run_binary(op code) {
    const value left = top(1);
    const value right = top();
    const bool is_identity =
        code == op::strictly_equal
            ? !(is_clock(left) || is_number(left)) || !(is_clock(right) || is_number(right))
            : code == op::loosely_equal && (is_object(left) == is_object(right) ? is_object(left) : false);
    if (code == op::loosely_equal && (is_nullish(left) || is_nullish(right))) {
      top(1) = boolean(is_nullish(left) && is_nullish(right));
    } else if (is_identity) {
      top(1) = boolean(left == right);
    } else {
      const hint wanted = code == op::add || code == op::loosely_equal ? hint::any : hint::number;
      if (converts(1, wanted) || converts(0, wanted)) return;
      if (is_clock(left) || is_clock(right)) {
        push(integer(static_cast<int>(code)));
        return begin_builtin(builtin(table_id::host_hooks, host_hook::clock_operator), 3);
      }
      top(1) = on_primitives(code, left, right);
    }
    --stack.size;
  }

  constexpr value on_primitives(op code, value left, value right) {
    if (code == op::add && (is_string(left) || is_string(right))) return join_strings(to_string(left), right);
    if (code == op::loosely_equal && ((is_string(left) && is_string(right)) || is_symbol(left) || is_symbol(right)))
      return boolean(left == right);
    if (code >= op::less && is_string(left) && is_string(right)) {
      spend(view(left).size < view(right).size ? view(left).size : view(right).size);
      return on_numbers(code, integer(compare(view(left), view(right))), integer(0));
    }
    const value a = to_number(left);
    return on_numbers(code, a, to_number(right));
  }

  constexpr value on_numbers(op code, value a, value b) {
    if (code >= op::less && (a == nan_value || b == nan_value)) return false_value;
    switch (code) {
    case op::add: return add(a, b);
    case op::subtract: return subtract(a, b);
    case op::multiply: return multiply(a, b);
    case op::divide: return divide(a, b);
    case op::modulo: spend(turns_to_divide(a, b)); return modulo(a, b);
    case op::power:
      spend(is_int(b) && as_int(b) > -1024 && as_int(b) < 1024 ? as_int(b) * (as_int(b) < 0 ? -1 : 1) : 0);
      if (const value result = exact_power(a, b); result != hole) return result;
      return refuse("a power that engines round differently");
    case op::shift_left: return integer(to_int32(a) << (to_int32(b) & 31));
    case op::shift_right: return integer(to_int32(a) >> (to_int32(b) & 31));
    case op::shift_right_unsigned: return number(static_cast<unsigned>(to_int32(a)) >> (to_int32(b) & 31));
    case op::bit_and: return integer(to_int32(a) & to_int32(b));
    case op::bit_or: return integer(to_int32(a) | to_int32(b));
    case op::bit_xor: return integer(to_int32(a) ^ to_int32(b));
    case op::less: return boolean(as_double(a) < as_double(b));
    case op::greater: return boolean(as_double(a) > as_double(b));
    case op::at_most: return boolean(as_double(a) <= as_double(b));
    case op::at_least: return boolean(as_double(a) >= as_double(b));
    default: return boolean(strictly_equal(a, b));
    }
  }
};

} // namespace ctloop::detail::js
