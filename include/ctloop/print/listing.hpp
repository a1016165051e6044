// A scenario's JavaScript, and where a trace's numbers point in it. This is all that printers know of a front end.
#pragma once
#include <ctloop/support/text.hpp>

#include <string>
#include <vector>

namespace ctloop {

struct listing {
  struct function {
    int line = 0; // From 1; 0 if unknown.
    std::string name{};
  };

  std::string source{};

  /// The line, from 1, of each `trace_event::site`. Leave it empty if sites are lines already.
  std::vector<int> site_lines{};

  /// By `trace_event::callback`. One that is missing or has no name is known by what it prints, or by its line.
  std::vector<function> callbacks{};

  [[nodiscard]] int line_of_site(int site) const {
    if (site_lines.empty()) return site;
    return static_cast<std::size_t>(site) < site_lines.size() ? site_lines[static_cast<std::size_t>(site)] : 0;
  }

  [[nodiscard]] function function_of(int callback) const {
    const auto index = static_cast<std::size_t>(callback);
    return index < callbacks.size() ? callbacks[index] : function{};
  }
};

namespace detail {
template <class Program>
concept names_its_callbacks = requires(const Program& code) {
  int{code.callback_count()};
  int{code.line_of_callback(0)};
  view_of(code.name_of_callback(0));
};
} // namespace detail

/// For a program that was compiled from this JavaScript.
template <detail::names_its_callbacks Program> listing listing_of(const Program& code, text_view source) {
  listing result{std::string(source)};
  for (int callback = 0; callback < code.callback_count(); ++callback)
    result.callbacks.push_back(
        {code.line_of_callback(callback), std::string(detail::view_of(code.name_of_callback(callback)))});
  return result;
}

} // namespace ctloop
