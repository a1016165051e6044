#pragma once
#include "engine.hpp"
#include "support/catch.hpp"

#include <stdexcept>

namespace cases {

inline ctloop::report examine(const ctloop::command::script& code, const std::string& runtime) {
  const std::optional<ctloop::runtime_model> model = ctloop::command::runtime_named(runtime);
  if (!model) throw std::invalid_argument("there is no runtime " + runtime);
  return code.examine(*model);
}

} // namespace cases
