#include "runs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <unistd.h>

namespace conformance {
namespace {

using nlohmann::json;
namespace fs = std::filesystem;

fs::path folder() { return fs::path(CTLOOP_TESTS_DIR) / "conformance"; }

fs::path file_of(const std::string& suite, const std::string& engine) {
  return folder() / "recordings" / (suite + "-" + engine + ".jsonl");
}

/// The longest that the run was held up: waiting for a core, between two calls, or asleep past a deadline.
int lost_ms_of(const json& measured, const javascript& script, const std::string& engine) {
  const bool is_node = engine.starts_with("node");
  std::vector<double> gaps{0, 0};
  const json& events = measured.at("events");
  bool has_logged = !is_node; // The slack has a term of its own for Node's first line.
  for (std::size_t i = 1; i < events.size(); ++i) {
    if (events[i - 1][1] == "log" && !std::exchange(has_logged, true)) continue;
    double gap = events[i][0].get<double>() - events[i - 1][0].get<double>();
    if (events[i].size() > 3) gap = std::min(gap, events[i][3].get<double>());
    const bool awaited_frame_or_idle = !is_node && events[i][1] == "run" && events[i].size() == 3;
    if (!awaited_frame_or_idle) gaps.push_back(gap - script.busy_ms);
  }
  std::ranges::sort(gaps, std::greater{});
  const double longest = gaps[is_node && script.takes_message_event ? 1 : 0];
  // Node's pool and Firefox's timers are threads of their own.
  const double waited = measured.value(engine == "chromium" ? "runQueueWaitMs" : "allThreadsWaitMs", 0.0);
  return static_cast<int>(std::ceil(std::max({longest, waited, measured.value("latestInputMs", 0.0)})));
}

void add_runs(const json& outcome, const javascript& script, const std::string& engine, std::vector<real_run>& runs) {
  const output printed{outcome.at("lines"), outcome.contains("stopped") ? -1 : outcome.value("exit", 0)};
  const json measured = outcome.value("runs", json::array());
  for (std::size_t i = 0; i < outcome.at("count"); ++i)
    runs.push_back({printed, i < measured.size() ? lost_ms_of(measured[i], script, engine) : 0});
}

// A recording keeps its lines as one text, since quotes and commas would double its size.
constexpr char line_end = '|';

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + line_end;
  return text;
}

std::vector<std::string> split(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line, line_end);) lines.push_back(line);
  return lines;
}

} // namespace

engine_runs run_on_engine(const std::string& engine, const std::vector<javascript>& scripts, int runs,
                          conditions under) {
  if (scripts.empty()) return {};
  const std::string scratch = fs::temp_directory_path() / ("ctloop-conformance-" + std::to_string(getpid()));
  std::ofstream batch(scratch + ".in");
  for (std::size_t i = 0; i < scripts.size(); ++i)
    batch << json{{"name", std::to_string(i)}, {"source", scripts[i].source}, {"module", scripts[i].is_module}} << '\n';
  batch.close();

  std::ostringstream command;
  command << folder() / "engines/record.js" << " --timeout 3000 --engine " << engine << " --runs " << runs
          << (under == conditions::measured     ? " --timing"
              : under == conditions::slow_clock ? " --slow-clock 10"
                                                : "")
          << " --batch " << std::quoted(scratch + ".in") << " > " << std::quoted(scratch + ".out");
  if (std::system(command.str().c_str()) != 0) throw std::runtime_error("this failed: " + command.str());

  engine_runs result;
  std::ifstream answers(scratch + ".out");
  for (const javascript& script : scripts) {
    json answer;
    answers >> answer;
    result.version = answer.at("version");
    if (answer.contains("libuv")) result.version += ", libuv " + answer.at("libuv").get<std::string>();
    result.by_script.emplace_back();
    for (const json& outcome : answer.at("outcomes")) add_runs(outcome, script, engine, result.by_script.back());
  }
  fs::remove(scratch + ".in");
  fs::remove(scratch + ".out");
  return result;
}

/// FNV-1a, in base 36.
std::string hash_of(const javascript& script) {
  std::uint32_t hash = script.is_module ? 1U : 2166136261U;
  for (const char each : script.source) hash = (hash ^ static_cast<unsigned char>(each)) * 16777619U;
  std::string text;
  for (; hash != 0; hash /= 36) text += "0123456789abcdefghijklmnopqrstuvwxyz"[hash % 36];
  return text;
}

// The first line is the engine's version. Each other is [name, hash, [[lines, exit status, [lost ms a run]], ...]].
recordings load_recordings(const std::string& suite, const std::string& engine) {
  recordings all;
  std::ifstream in(file_of(suite, engine));
  std::string line;
  if (std::getline(in, line)) all.version = json::parse(line);
  while (std::getline(in, line)) {
    const json row = json::parse(line);
    recording& entry = all.by_name[row.at(0)];
    entry.source_hash = row.at(1);
    for (const json& outcome : row.at(2))
      for (const int lost_ms : outcome.at(2)) entry.runs.push_back({{split(outcome.at(0)), outcome.at(1)}, lost_ms});
  }
  return all;
}

void save_recordings(const std::string& suite, const std::string& engine, const recordings& all) {
  const std::string file = file_of(suite, engine);
  std::ofstream out(file + ".new");
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out << json(all.version) << '\n';
  for (const auto& [name, entry] : all.by_name) {
    json outcomes = json::array();
    const output* last = nullptr;
    for (const real_run& run : entry.runs) {
      if (last == nullptr || *last != run.printed)
        outcomes.push_back({joined(run.printed.lines), run.printed.exit_status, json::array()});
      outcomes.back()[2].push_back(run.lost_ms);
      last = &run.printed;
    }
    out << json{name, entry.source_hash, outcomes} << '\n';
  }
  out.close();
  fs::rename(file + ".new", file);
}

} // namespace conformance
