// The command's arguments. docs/command.md describes them.
#pragma once
#include "engine.hpp"

#include <CLI/CLI.hpp>

namespace ctloop::command {

enum class view : unsigned char { orders, json, trace, html, assertion };

struct options {
  std::string file;
  std::vector<std::string> runtimes; // Empty for the default ones.
  view shown = view::orders;
  bool is_steady = false;
  bool is_module = false;
  bool fails_on_race = false;
  int extra_slack = 0;
  int first_lines = -1;
  int max_orders = shown_orders;
  int traced_order = 1;
};

inline void declare_options(CLI::App& app, options& chosen) {
  constexpr int most = 1'000'000;
  std::vector<std::string> names;
  for (const runtime_model& model : named_runtimes()) names.emplace_back(model.name);

  app.add_option("FILE", chosen.file, "The JavaScript, or - for standard input")->required();
  app.add_option("--on", chosen.runtimes, "Runtimes, separated by commas (default: browser and every Node)")
      ->allow_extra_args(false)
      ->delimiter(',')
      ->check(CLI::IsMember(names));
  app.add_flag("--module", chosen.is_module, "Enter the file as an ES module, as .mjs and module syntax also do");
  app.add_flag("--steady", chosen.is_steady, "Follow one schedule, in which code takes no time");
  app.add_option("--slack", chosen.extra_slack, "Let the machine lose this many more milliseconds")
      ->check(CLI::Range(0, most));
  app.add_option("--first-lines", chosen.first_lines, "Stop after this many lines, for a script that never ends")
      ->check(CLI::Range(1, most));
  app.add_option("--max-orders", chosen.max_orders, "Explain this many orders of a race")
      ->check(CLI::Range(1, most))
      ->capture_default_str();
  app.add_flag("--fail-on-race", chosen.fails_on_race, "Exit with 3 if a runtime has more than one order");

  CLI::App* const views = app.add_option_group("Views", "What to write instead of the orders")->require_option(0, 1);
  const auto add_view = [&](const char* name, view shown, const char* meaning) {
    return views->add_flag_callback(name, [&chosen, shown] { chosen.shown = shown; }, meaning);
  };
  add_view("--json", view::json, "The orders as JSON");
  CLI::Option* const trace = add_view("--trace", view::trace, "What runs when, turn by turn");
  add_view("--html", view::html, "A page to step through");
  add_view("--assert", view::assertion, "The static_assert to paste");
  app.add_option("--order", chosen.traced_order, "The order to trace")->check(CLI::Range(1, most))->needs(trace);

  app.set_version_flag("--version", "ctloop " CTLOOP_VERSION);
  app.footer("Exit status: 0 for an answer, 1 for a refusal, 2 for wrong usage, 3 for a race with --fail-on-race.");
}

} // namespace ctloop::command
