// A result as C++ to paste into a test.
#pragma once
#include <ctloop/print/quoted.hpp>
#include <ctloop/print/report.hpp>

namespace ctloop {
namespace detail {

/// A raw string, unless the source has a character that a compiler would change or warn about in one.
inline std::string source_literal(std::string_view source) {
  bool is_plain = true;
  for_each_character(source, [&](character each, std::string_view /*bytes*/) {
    is_plain = is_plain && (!each.is_control() || each.code == '\n' || each.code == '\t');
  });
  if (!is_plain) return string_literal(source, source_language::cpp);

  constexpr std::size_t longest_delimiter = 16;
  std::vector<std::string_view> taken;
  for (std::size_t at = source.find(')'); at != std::string_view::npos; at = source.find(')', at + 1)) {
    const std::string_view after = source.substr(at + 1, longest_delimiter + 1);
    if (const std::size_t quote = after.find('"'); quote != std::string_view::npos)
      taken.push_back(after.substr(0, quote));
  }
  std::sort(taken.begin(), taken.end());
  std::string delimiter;
  for (int tries = 0; std::binary_search(taken.begin(), taken.end(), std::string_view(delimiter)); ++tries)
    delimiter = tries == 0 ? "js" : "js" + std::to_string(tries);
  return "R\"" + delimiter + '(' + std::string(source) + ')' + delimiter + '"';
}

/// The type of one of the library's runtimes.
inline std::string spelling_of(const runtime_model& model) {
  const std::string name = model.name;
  std::string type = name.starts_with("node") ? "ctloop::node<" + name.substr(4) + '>' : "ctloop::" + name;
  if (const int extra = model.allowed_slack.between_sleeps - slack{}.between_sleeps; extra != 0)
    type = "ctloop::with_slack<" + type + ", " + std::to_string(extra) + '>';
  return model.is_steady && name != "textbook_node" ? "ctloop::steady<" + type + '>' : type;
}

inline void write_claim(std::ostream& out, const std::string& opening, const std::vector<std::string>& lines) {
  constexpr std::size_t line_length = 100;
  out << "static_assert(ctloop::" << opening;
  std::size_t column = line_length;
  for (const std::string& line : lines) {
    const std::string literal = string_literal(line, source_language::cpp);
    const bool breaks = column + width_of(literal) + 2 > line_length;
    out << (breaks ? ",\n    " : ", ") << literal;
    column = (breaks ? 4 : column + 2) + width_of(literal);
  }
  out << ">);\n";
}

} // namespace detail

/// Writes `using NAME = ctloop::js<R"(SOURCE)">;`.
inline void print_js_alias(std::ostream& out, text_view name, text_view source, bool is_module = false) {
  out << "using " << name << " = ctloop::" << (is_module ? "js_module<" : "js<")
      << detail::source_literal(std::string_view(source)) << ">;\n";
}

/// `prints`, or `may_print` for each order of a race. The names are C++; a runtime of your own needs its name given.
inline void print_static_assert(std::ostream& out, const report& result, text_view scenario_name,
                                text_view runtime_name = {}) {
  const std::string runtime = runtime_name.size() == 0 ? detail::spelling_of(result.model) : std::string(runtime_name);
  const std::string arguments = std::string(scenario_name) + ", " + runtime;
  if (result.refused || result.orders.empty()) {
    out << "// Nothing can be claimed on " << runtime << ": " << describe(result.refused) << ".\n";
    return;
  }

  const report::order& steady = result.orders[0];
  bool has_one_output = true;
  bool has_one_status = true;
  for (const report::order& each : result.orders) {
    has_one_output = has_one_output && each.lines == steady.lines;
    has_one_status = has_one_status && each.exit_status == steady.exit_status;
  }
  if (result.is_cut_short) {
    std::vector<std::string> shared = steady.lines;
    for (const report::order& each : result.orders)
      shared.erase(std::mismatch(shared.begin(), shared.end(), each.lines.begin(), each.lines.end()).first,
                   shared.end());
    return detail::write_claim(out, "starts_with<" + arguments, shared);
  }
  if (has_one_output) {
    detail::write_claim(out, "prints<" + arguments, steady.lines);
  } else {
    out << "static_assert(!ctloop::is_deterministic<" << arguments << ">);\n";
    for (const report::order& each : result.orders) detail::write_claim(out, "may_print<" + arguments, each.lines);
  }
  if (has_one_status && steady.exit_status != 0)
    detail::write_claim(out, "exits_with<" + arguments + ", " + std::to_string(steady.exit_status), {});
}

} // namespace ctloop
