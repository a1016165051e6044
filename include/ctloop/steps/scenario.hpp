// The two kinds of scenario that are lists of steps.
#pragma once
#include <ctloop/steps/interpreter.hpp>
#include <ctloop/steps/lowering.hpp>

namespace ctloop {

/// A classic script; in Node, a CommonJS file. It is an MP11 list.
template <class... Steps> struct script {
  static constexpr detail::step_node lowered{detail::operation::script, sizeof...(Steps), detail::body<Steps...>};
  static constexpr detail::step_program make_program() { return detail::lower(lowered); }
};

/// An ES module, which may `await` at its top level. It is an MP11 list.
template <class... Steps> struct es_module {
  static constexpr detail::step_node lowered{detail::operation::es_module, sizeof...(Steps), detail::body<Steps...>};
  static constexpr detail::step_program make_program() { return detail::lower(lowered); }
};

} // namespace ctloop
