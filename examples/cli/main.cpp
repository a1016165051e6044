// The ctloop command: reads JavaScript, asks the library, and writes one view of the answer.
#include "json.hpp"
#include "options.hpp"

#include <ctloop/js/limits.hpp>
#include <ctloop/loop/runtimes.hpp>
#include <ctloop/print/assertion.hpp>
#include <ctloop/print/html.hpp>
#include <ctloop/print/trace.hpp>

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>
#include <utility>

namespace ctloop::command {
namespace {

enum exit_status : int { answered, refused, wrong_usage, raced };

/// Reads just past the limit on a source's size, so that the library can refuse a larger one.
std::string read_source(const std::string& path) {
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  std::string source;
  char block[65536];
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0 &&
         source.size() <= detail::js::limits::source_bytes)
    source.append(block, std::fread(block, 1, sizeof block, file));
  if (file == nullptr || std::ferror(file) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot read " + path);
  if (file != stdin) std::fclose(file);
  return source;
}

std::vector<runtime_model> runtimes_of(const options& chosen) {
  std::vector<std::string> names = chosen.runtimes;
  for (const runtime_model& model : named_runtimes())
    if (const std::string name = model.name; chosen.runtimes.empty() && (name == "browser" || name.starts_with("node")))
      names.push_back(name);
  std::vector<runtime_model> models;
  for (auto name = names.begin(); name != names.end(); ++name) {
    const std::optional<runtime_model> named = runtime_named(*name);
    if (!named || std::find(names.begin(), name, *name) != name) continue;
    const runtime_model model = detail::widened(*named, chosen.extra_slack);
    models.push_back(chosen.is_steady ? detail::held_steady(model) : model);
  }
  return models;
}

replays replays_for(const options& chosen) {
  switch (chosen.shown) {
  case view::trace: return {chosen.traced_order, true};
  case view::html: return {chosen.max_orders, true};
  case view::assertion: return {};
  default: return {chosen.max_orders, false};
  }
}

void write_view(std::ostream& out, const options& chosen, const script& code, const std::vector<report>& reports) {
  const char* gap = "";
  switch (chosen.shown) {
  case view::orders:
    for (const report& group : merge_agreeing(reports)) {
      print(out << std::exchange(gap, "\n"), group, chosen.max_orders);
      if (const std::optional<uncaught_error> error = group.refused ? std::nullopt : code.first_uncaught(group.model))
        out << "  (" << group.model.name << ", line " << error->line << ": uncaught " << detail::visible(error->message)
            << ")\n";
    }
    return;
  case view::trace:
    for (const report& result : reports)
      print_trace(out << std::exchange(gap, "\n"), result, code.code(),
                  static_cast<std::size_t>(chosen.traced_order - 1));
    return;
  case view::assertion:
    out << "#include <ctloop/js.hpp>\n\n";
    print_js_alias(out, "snippet", code.code().source, code.is_module());
    for (const report& result : reports) print_static_assert(out, result, "snippet");
    return;
  case view::json: return print_json(out, reports, code);
  case view::html: return print_html(out, reports, code.code(), chosen.file);
  }
}

/// A refusal names its remedy in the library's terms. This is the same as an option.
const char* option_against(refusal_cause cause) {
  switch (cause) {
  case refusal_cause::endless:
  case refusal_cause::starving:
  case refusal_cause::waits_for_ever:
  case refusal_cause::too_long: return "--first-lines N answers for the first N lines";
  case refusal_cause::too_many_schedules: return "--steady follows one schedule";
  default: return nullptr;
  }
}

void suggest_option(const std::vector<report>& reports) {
  for (const report& result : reports)
    if (const char* const remedy = option_against(result.refused.cause))
      return void(std::cerr << "ctloop: " << remedy << ".\n");
}

/// Among runtimes that nobody asked for, one that merely lacks a feature is no failure.
exit_status status_of(const options& chosen, const std::vector<report>& reports) {
  bool has_answer = false;
  bool has_race = false;
  for (const report& result : reports) {
    const refusal_cause cause = result.refused.cause;
    const bool merely_lacks = cause == refusal_cause::needs_newer_version || cause == refusal_cause::needs_node;
    if (result.refused && !(merely_lacks && chosen.runtimes.empty())) return refused;
    has_answer = has_answer || !result.refused;
    has_race = has_race || result.is_race();
  }
  return !has_answer ? refused : has_race && chosen.fails_on_race ? raced : answered;
}

/// A script that is too much for one runtime mostly is for all, and to find that out in full takes a second each time.
/// So once one has run out of a budget, the later ones get a part of it.
std::vector<report> examine_all(const options& chosen, const script& code) {
  constexpr int part = 20;
  run_options budget{.first_lines = chosen.first_lines};
  std::vector<report> reports;
  for (const runtime_model& model : runtimes_of(chosen)) {
    const refusal_cause cause = reports.emplace_back(code.examine(model, replays_for(chosen), budget)).refused.cause;
    if (!chosen.runtimes.empty()) continue;
    if (cause == refusal_cause::too_many_schedules) budget.limit.search_fuel = run_time_limits.search_fuel / part;
    if (cause == refusal_cause::too_long || cause == refusal_cause::too_large)
      budget.limit.run_fuel = run_time_limits.run_fuel / part;
  }
  return reports;
}

exit_status run(const options& chosen) {
  const script code(read_source(chosen.file), chosen.is_module || chosen.file.ends_with(".mjs"));
  const std::vector<report> reports = examine_all(chosen, code);
  if (std::all_of(reports.begin(), reports.end(), [&](const report& result) {
        return !result.refused && std::cmp_less(result.orders.size(), chosen.traced_order);
      }))
    throw CLI::ValidationError("--order", "the script has no such order. Leave out --trace to list them");
  write_view(std::cout, chosen, code, reports);
  if (!std::cout.flush()) throw std::system_error(errno, std::generic_category(), "cannot write the output");
  if (chosen.shown != view::json) suggest_option(reports);
  return status_of(chosen, reports);
}

} // namespace
} // namespace ctloop::command

int main(int count, char** arguments) {
  using namespace ctloop::command;
  options chosen;
  CLI::App app{"Shows what a piece of JavaScript prints in browsers and in Node, and whether that is certain.",
               "ctloop"};
  declare_options(app, chosen);
  try {
    app.parse(count, arguments);
    return run(chosen);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? answered : wrong_usage;
  } catch (const std::system_error& error) {
    std::cerr << "ctloop: " << error.what() << '\n';
    return wrong_usage;
  }
}
