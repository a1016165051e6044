// The inner loop. The commonest instructions run here on ints, with no call in C++, since to a compiler a call costs
// more than such an instruction does. All else is handed on.
#pragma once

#include <ctloop/js/interpreter/control_instructions.hpp>

namespace ctloop::detail::js {

class dispatch : public control_instructions {
protected:
  using control_instructions::control_instructions;

  /// Runs the innermost frame, which is a script's, up to and with an instruction that is not simple.
  /// Returns the number of simple ones.
  constexpr int run_burst() {
    constexpr int longest = headroom / 2;
    constexpr word unset = static_cast<word>(kind::hole);
    frame& own = frames.items[frames.size - 1];
    const word* const code = script.code.items;
    value* const locals = stack.items + own.base;
    value* last = stack.items + stack.size - 1;
    int pc = own.pc;
    int count = 0;
    word instruction = 0;
    word n = 0;
    word a = 0;
    word b = 0;

    // `continue` ends an instruction; `break` hands it on.
    for (; count < longest; ++count) {
      n = (instruction = code[pc++]) >> 32;
      switch (static_cast<op>(instruction & 255)) {
      case op::load_local:
        if (static_cast<word>(locals[n]) >> 32 == unset) break;
        *++last = locals[n];
        continue;
      case op::push_int: *++last = value{n}; continue;
      case op::push_string: *++last = value{static_cast<word>(kind::string) << 32 | n}; continue;
      case op::push_undefined: *++last = undefined; continue;
      case op::pop: --last; continue;
      case op::nothing: continue;
      case op::jump: pc = static_cast<int>(n); continue;
      case op::jump_if_false:
        if (*last != false_value && *last != true_value) break;
        if (*last-- == false_value) pc = static_cast<int>(n);
        continue;
      case op::load_captured:
      case op::load_boxed:
        a = static_cast<word>((instruction & 255) == static_cast<word>(op::load_boxed)
                                  ? locals[n]
                                  : cells.items[objects.items[static_cast<int>(own.callee)].start +
                                                static_cast<int>(closure_slot::first_capture) + n]);
        if (static_cast<word>(cells.items[static_cast<int>(a)]) >> 32 == unset) break;
        *++last = cells.items[static_cast<int>(a)];
        continue;
      case op::load_global:
      case op::store_global:
        if (value* const variable = plain_global(value{static_cast<word>(kind::string) << 32 | n})) {
          (instruction & 255) == static_cast<word>(op::load_global) ? * ++last = *variable : * variable = *last;
          ++count; // It costs as much as two.
          continue;
        }
        break;
      case op::add:
      case op::subtract:
      case op::multiply:
      case op::modulo:
      case op::less:
      case op::greater:
      case op::at_most:
      case op::at_least:
      case op::strictly_equal:
        a = static_cast<word>(last[-1]);
        b = static_cast<word>(*last);
        if (a != static_cast<int>(a) || b != static_cast<int>(b)) break;
        if (const value result = on_ints(static_cast<op>(instruction & 255), a, b); result != hole) {
          *--last = result;
          continue;
        }
        break;
      case op::store_local:
        if (static_cast<word>(locals[n]) >> 32 == unset) break;
        locals[n] = *last;
        continue;
      case op::initialize_local:
        if (static_cast<word>(locals[n]) >> 32 != unset) break;
        locals[n] = *last--;
        continue;
      case op::increment:
        a = static_cast<word>(*last);
        if (a <= -0x7FFF'FFFF || a >= 0x7FFF'FFFF) break;
        *last = value{a + n};
        continue;
      case op::loop:
        if (clock_was_read || passes_to_watch > 0) break;
        pc = static_cast<int>(n);
        continue;
      case op::push_constant: *++last = script.constants.items[n]; continue;
      case op::push_hole: *++last = hole; continue;
      case op::pick:
        last[1] = last[-n];
        ++last;
        continue;
      case op::bury:
        last[1] = *last;
        for (a = 0; a < n; ++a) last[-a] = last[-a - 1];
        last[-n] = last[1];
        continue;
      case op::raise:
        last[1] = last[-n];
        for (a = n; a >= 0; --a) last[-a] = last[1 - a];
        continue;
      default: break;
      }
      break;
    }
    own.pc = pc;
    stack.size = static_cast<int>(last - stack.items) + 1;
    if (count >= longest) return count;

    if (loop.is_tracing) note_line(offset_of(instruction));
    const auto other = static_cast<op>(instruction & 255);
    if (other <= op::renew_scope)
      run_variable_instruction(other, static_cast<int>(n));
    else if (other < op::add || other >= op::call)
      run_control_instruction(other, static_cast<int>(n));
    else if (other >= op::new_object)
      run_property_instruction(other, static_cast<int>(n));
    else
      run_operator(other, static_cast<int>(n));
    return count;
  }

  int noted_line = 0; ///< The last that this task gave the trace.

private:
  constexpr void note_line(int offset) {
    steps += 12;
    if (const int line = script.line_of(offset); line != noted_line) loop.note_site(noted_line = line);
  }

  /// `hole` if the result is not an int or a boolean. A zero from `*` or `%` may be negative.
  static constexpr value on_ints(op code, word a, word b) {
    if (code >= op::less)
      return (code == op::less       ? a < b
              : code == op::greater  ? a > b
              : code == op::at_most  ? a <= b
              : code == op::at_least ? a >= b
                                     : a == b)
                 ? true_value
                 : false_value;
    if (code >= op::multiply && (a < 0 || b <= 0)) return hole;
    const word result = code == op::add ? a + b : code == op::subtract ? a - b : code == op::multiply ? a * b : a % b;
    return result == static_cast<int>(result) ? value{result} : hole;
  }
};

} // namespace ctloop::detail::js
