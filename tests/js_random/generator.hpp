// Random programs over JavaScript's values and control flow. A seed gives the same program with every compiler.
#pragma once
#include "statement_grammar.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace js_random {

class generator {
public:
  /// An even seed keeps to what Node 10 has.
  explicit generator(unsigned seed) : state(seed), is_modern(seed % 2 == 1) {}

  std::string program() {
    text = below(3) == 0 ? "'use strict'\n" : "";
    text += prelude;
    for (int i = 0; i < 8; ++i) expand("@guarded\n", 5 + below(3), {});
    return text + "console.log(v, n1, n2, s1, s2, a1, a2, o1, o2, m1, t1)\n";
  }

private:
  /// The rules that `@jump` may use here.
  using jumps = std::vector<std::string_view>;

  std::uint64_t state;
  bool is_modern;
  int next_id = 0;
  std::string text;

  /// SplitMix64.
  std::uint64_t bits() {
    std::uint64_t mixed = state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }
  int below(std::size_t limit) { return static_cast<int>(bits() % limit); }

  static const rule& rule_named(std::string_view name) {
    for (const auto* rules : {&value_rules, &statement_rules})
      for (const rule& each : *rules)
        if (each.name == name) return each;
    throw std::invalid_argument("no rule is named " + std::string(name));
  }

  void write_real() {
    text += std::to_string(below(100)) + '.';
    for (int digits = 1 + below(19); digits > 0; --digits) text += static_cast<char>('0' + below(10));
    const int reach = below(4) == 0 ? 325 : 22;
    if (below(2) == 0) text += 'e' + std::to_string(below(2 * static_cast<std::size_t>(reach)) - reach);
  }

  void apply(std::string_view name, int depth, jumps allowed) {
    if (name == "real") return write_real();
    if (name == "whole") return void(text += std::to_string(below(std::size_t{1} << below(20))));
    if (name == "loop_body") return allowed.emplace_back("break"), expand("@block", depth, allowed);
    if (name == "function_body") return expand("@block return @data", depth - 1, {"return"});
    if (name == "generator_body") return expand("@yield; @block @yield;", depth - 1, {"return", "yield"});
    if (name == "async_body") return expand("@statement; @await; @block return @data", depth, {"return", "await"});
    if (name == "async_generator_body") return expand("@block @yield; @block", depth, {"return", "yield", "await"});
    if (name == "jump") {
      allowed.emplace_back("throw");
      const std::string_view chosen = allowed[static_cast<std::size_t>(below(allowed.size()))];
      allowed.pop_back();
      return apply(chosen, depth, allowed);
    }
    const rule& used = rule_named(name);
    const bool branches = !used.branches.empty() && (used.leaves.empty() || below(4) < depth);
    const auto& choices = branches ? used.branches : used.leaves;
    std::string_view production;
    do production = choices[static_cast<std::size_t>(below(choices.size()))];
    while (production.starts_with('~') && !is_modern);
    expand(production.substr(production.starts_with('~') ? 1 : 0), branches ? depth - 1 : depth, allowed);
  }

  void expand(std::string_view production, int depth, const jumps& allowed) {
    const int id = next_id++;
    for (std::size_t at = 0; (at = production.find('@')) != std::string_view::npos;) {
      text += production.substr(0, at);
      production.remove_prefix(at + 1);
      const std::string_view name = production.substr(0, production.find_first_not_of("abcdefghijklmnopqrstuvwxyz_"));
      production.remove_prefix(name.size());
      if (name == "id")
        text += std::to_string(id);
      else
        apply(name, depth, allowed);
    }
    text += production;
  }
};

} // namespace js_random
