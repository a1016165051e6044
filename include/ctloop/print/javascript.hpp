// A scenario of steps as JavaScript that means the same, to read or to run on a real engine.
#pragma once
#include <ctloop/print/javascript/writer.hpp>

#include <concepts>
#include <string>

namespace ctloop {
namespace detail {

/// The program must not have been refused.
inline javascript_listing list_javascript(const step_program& program) { return javascript_writer(program).write(); }

template <class T>
concept step_scenario = requires {
  { T::make_program() } -> std::same_as<step_program>;
};

} // namespace detail

/// The source of a `script` (for a .js file) or of an `es_module` (for a .mjs file).
template <detail::step_scenario Scenario> std::string to_javascript() {
  static_assert(!Scenario::make_program().refused,
                "ctloop: this scenario is malformed, so it has no JavaScript. Any claim on it, such as "
                "is_deterministic<Scenario, browser>, names the step at fault.");
  return detail::list_javascript(Scenario::make_program()).source;
}

} // namespace ctloop
