// Why a scenario cannot be judged. A refusal is a value until it reaches a claim, which makes it a compile error.
#pragma once
#include <ctloop/support/refusal_cause.hpp>

namespace ctloop {

struct refusal {
  refusal_cause cause = refusal_cause::none;
  int line = 0; // In JavaScript source, from 1; otherwise 0.
  int column = 0;
  detail::buffer<char> subject; // What was refused: a step, a name, a queue, a limit.

  constexpr explicit operator bool() const { return cause != refusal_cause::none; }

  /// The first refusal stands: later ones are usually its consequences.
  constexpr void raise(refusal_cause why, text_view what, int at_line = 0, int at_column = 0) {
    if (cause != refusal_cause::none) return;
    cause = why;
    line = at_line;
    column = at_column;
    detail::append(subject, what);
  }

  constexpr void archive(auto& io) {
    io(cause, line, column);
    io.each(subject);
  }
};

} // namespace ctloop
