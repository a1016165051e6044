// The rules of scenarios/ as values, for the run-time test and for the recorder.
#pragma once
#include <ctloop/loop/rules.hpp>
#include <ctloop/steps/program.hpp>

#include <optional>
#include <string>
#include <vector>

namespace ctloop::rules {

enum class claim_kind : unsigned char { always, sometimes, status };

struct claim {
  claim_kind kind;
  const runtime_model* runtime;
  std::vector<std::string> lines;
  int status;
};

struct listed_rule {
  std::string subject;
  std::string name;
  std::optional<detail::step_program> program; // Not for a `text`.
  std::string javascript;
  std::string fingerprint; // Of the JavaScript, apart from its layout.
  std::vector<claim> claims;
  std::vector<std::string> races_on;
  bool races_everywhere = false;
  api_set needs{};
};

std::vector<listed_rule> list_rules();

} // namespace ctloop::rules
