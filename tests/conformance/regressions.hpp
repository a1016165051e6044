// Scenarios that a real engine once ran otherwise than the model said, cut down. recordings/ has what engines print.
#pragma once
#include <ctloop/ctloop.hpp>

#include <string_view>

namespace conformance {

struct regression {
  std::string_view name;
  std::string_view engines;
  const ctloop::detail::step_node* scenario;
};

using namespace ctloop;

// clang-format off
inline constexpr regression regressions[] = {
  {"x", "none", &script<>::lowered},
};
// clang-format on

} // namespace conformance
