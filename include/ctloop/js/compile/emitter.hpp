// Writes instructions. The compiler has no syntax tree: it emits as it parses, and patches what it learns later.
#pragma once
#include <ctloop/js/syntax/token_reader.hpp>

namespace ctloop::detail::js {

class emitter : protected token_reader {
protected:
  using token_reader::token_reader;

  /// Returns the instruction's index. Its place in the source is `offset`, or else that of the last token read.
  constexpr int emit(op code, int operand = 0, int offset = none) {
    buffer<word>& all = out.code;
    if (all.size == all.capacity) all.reserve(all.size + tokens.size);
    if (offset == none) offset = tokens.items[position > 0 ? position - 1 : 0].offset;
    all.items[all.size] = static_cast<word>(operand) << 32 | static_cast<word>(offset) << 8 | static_cast<word>(code);
    return all.size++;
  }

  constexpr void rewrite(int instruction, op code, int operand) {
    word& old = out.code.items[instruction];
    old = static_cast<word>(operand) << 32 | (old & 0xFFFFFF00) | static_cast<word>(code);
  }

  /// Jumps that wait for the same target are chained through their operands: `list = emit_jump(op::jump, list)`.
  constexpr int emit_jump(op code, int earlier = none) { return emit(code, earlier); }

  /// Makes the jumps lead to the next instruction.
  constexpr void land(int jumps) {
    while (jumps != none) {
      word& jump = out.code.items[jumps];
      jumps = static_cast<int>(jump >> 32);
      jump = static_cast<word>(out.code.size) << 32 | (jump & 0xFFFFFFFF);
    }
  }

  constexpr void emit_constant(value constant) { emit(op::push_constant, out.constants.push(constant)); }
  constexpr void emit_int(auto whole) { emit(op::push_int, static_cast<int>(whole)); }
  constexpr void emit_operation(operation which, int count) { emit(op::operate, static_cast<int>(which) | count << 8); }

  constexpr void emit_pops(int count) {
    for (int i = 0; i < count; ++i) emit(op::pop);
  }
  /// Drops this many values from under the top one.
  constexpr void emit_drop_under(int count) {
    if (count > 0) emit(op::bury, count);
    emit_pops(count);
  }

  constexpr int intern(const char* text) { return out.strings.intern(text_builder{}.add(text).view()); }
  [[nodiscard]] constexpr bool spells(int string, const char* text) const {
    return out.strings.view(string).equals(text);
  }
};

} // namespace ctloop::detail::js
