// A program together with the built-ins that it runs on, in the shape that `analyse` and the claims take.
#pragma once
#include <ctloop/js/interpreter/interpreter.hpp>

namespace ctloop::detail::js {

template <const catalogue& Builtins> struct runnable_program : program {
  struct interpreter : js::interpreter {
    using program = runnable_program;
    constexpr interpreter(const program& compiled, host& driver) : js::interpreter(compiled, Builtins, driver) {}
  };
};

} // namespace ctloop::detail::js
