// The two kinds of scenario that are lists of steps.
#pragma once
#include <ctloop/steps/interpreter.hpp>
#include <ctloop/steps/lowering.hpp>

namespace ctloop {
namespace detail {

/// An object, because g++ would lower the scenario once more just to instantiate a member function that does.
struct program_maker {
  const step_node* scenario;
  constexpr step_program operator()() const { return lower(*scenario); }
};

} // namespace detail

/// A classic script; in Node, a CommonJS file. It is an MP11 list.
template <class... Steps> struct script {
  static constexpr detail::step_node lowered{detail::operation::script, sizeof...(Steps), detail::body<Steps...>};
  static constexpr detail::program_maker make_program{&lowered};
};

/// An ES module, which may `await` at its top level. It is an MP11 list.
template <class... Steps> struct es_module {
  static constexpr detail::step_node lowered{detail::operation::es_module, sizeof...(Steps), detail::body<Steps...>};
  static constexpr detail::program_maker make_program{&lowered};
};

} // namespace ctloop
