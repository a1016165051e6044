// Scripts block the thread with loops like `for (let i = 0; i < 1e9; i++) {}`. A loop that does nothing but add
// constants to variables is taken almost to its end in one step, and the clock learns how long that may have taken.
#pragma once
#include <ctloop/js/interpreter/operator_instructions.hpp>

namespace ctloop::detail::js {

class counting_loops : public operator_instructions {
protected:
  using operator_instructions::operator_instructions;

  /// Call it between two passes of the loop that begins at `start`. Returns whether it skipped any.
  constexpr bool skip_passes(int start) {
    pc = start;
    const value* const tested = take_variable();
    const value* const bound = take_variable();
    const value limit = bound != nullptr ? *bound : take_literal();
    const int direction = take(op::less) || take(op::at_most) ? 1 : take(op::greater) || take(op::at_least) ? -1 : 0;
    if (tested == nullptr || !is_exact(limit) || !take(op::jump_if_false)) return false;

    buffer<counter> counters;
    double stride = 0;
    while (!take(op::loop)) {
      const counter found = take_counter();
      if (found.variable == nullptr || found.variable == bound || counters.push(found) == most_counters) return false;
      if (found.variable == tested) stride += found.step;
    }
    if (pc != frames.back().pc || stride * direction <= 0) return false;

    const auto passes = static_cast<long long>((as_double(limit) - as_double(*tested)) / stride) - 1;
    if (passes < least_passes) return false;
    for (const counter& each : counters)
      if (magnitude(each.step * static_cast<double>(passes)) >= exact_below) return false;
    for (const counter& each : counters)
      *each.variable = number(as_double(*each.variable) + each.step * static_cast<double>(passes));
    pass_time(passes / additions_per_millisecond * counters.size + 1);
    return true;
  }

private:
  struct counter {
    value* variable;
    double step;
  };

  static constexpr int most_counters = 7;
  /// So small that no sum of the counters' moves is rounded.
  static constexpr double exact_below = 0x1p50;
  static constexpr int least_passes = 100;
  /// Engines do five times as many at their slowest, on a captured variable that has outgrown an int.
  static constexpr int additions_per_millisecond = 10'000;

  int pc = 0;
  int operand = 0; ///< Of the instruction taken last.

  static constexpr bool is_exact(value v) {
    return is_number(v) && is_finite(v) && whole_part(v) == v && magnitude(as_double(v)) < exact_below;
  }

  constexpr op next_op() {
    while (op_of(script.code[pc]) == op::nothing) ++pc;
    return op_of(script.code[pc]);
  }

  constexpr bool take(op wanted) {
    if (next_op() != wanted) return false;
    operand = operand_of(script.code[pc++]);
    return true;
  }

  constexpr value take_literal() {
    const value literal = take(op::push_int)        ? integer(operand)
                          : take(op::push_constant) ? script.constants[operand]
                                                    : hole;
    return is_number(literal) && take(op::negate) ? negate(literal) : literal;
  }

  constexpr value* take_variable() {
    const op load = next_op();
    if (load != op::load_global && load != op::load_local && load != op::load_boxed && load != op::load_captured)
      return nullptr;
    take(load);
    return load == op::load_global ? plain_global(make_value(kind::string, operand)) : &variable_at(load, operand);
  }

  /// The statement `x++`, `x--` or `x += 2`. Its variable is null if this is none.
  constexpr counter take_counter() {
    const op store = with_access(next_op(), access::store);
    value* const variable = take_variable();
    const int place = operand;
    const double step = take_step();
    const bool is_stored = take(store) && operand == place && take(op::pop);
    return {variable != nullptr && is_exact(*variable) && step != 0 && is_stored ? variable : nullptr, step};
  }

  constexpr double take_step() {
    if (take(op::increment)) return operand;
    if (!take(op::push_int)) return 0;
    const double size = operand;
    return take(op::add) ? size : take(op::subtract) ? -size : 0;
  }

  /// An engine may also drop such a loop, so it takes any time up to this.
  constexpr void pass_time(long long milliseconds) {
    if (loop.model->is_steady) return;
    if (loop.model->node.sleeps_by_cached_clock && current_task.source != queue::entry)
      refuse("a long loop in a callback, after which this version of Node oversleeps");
    loop.clock->spend_at_most_until(loop.clock->read_clock(occasion::busy_wait) + milliseconds);
    ++loop.delays_passed;
  }
};

} // namespace ctloop::detail::js
