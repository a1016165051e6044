// Syntax that only some engines accept. The compiler notes the first use of each, and a run on another is refused.
#pragma once
#include <ctloop/js/engines.hpp>

namespace ctloop::detail::js {

enum class feature : unsigned char {
  class_fields,
  private_methods,
  private_brand_check,
  static_block,
  optional_chaining,
  nullish_coalescing,
  logical_assignment,
  numeric_separator,
  negative_zero_after_spread,
  top_level_await,
  top_level_return,
  redeclared_module_variable,
  redeclared_window_property,
  count
};

struct feature_row {
  const char* name;
  engine_set engines;
};

inline constexpr feature_row feature_rows[] = {
    {"class fields", since_node(12)},
    {"private methods", since_node(14)},
    {"#name in object", since_node(16)},
    {"static blocks", since_node(16)},
    {"optional chaining (?.)", since_node(14)},
    {"nullish coalescing (\?\?)", since_node(14)},
    {"logical assignment", since_node(15)},
    {"numeric separators", since_node(12)},
    {"-0 after a spread, which this version reads as 0", since_node(12)},
    {"top-level await", since_node(14)},
    {"return outside a function", on_node},
    {"redeclaring a variable of CommonJS", on_browsers},
    {"redeclaring a property of window", on_node},
};

} // namespace ctloop::detail::js
