// Measures what ctloop costs, as ratios within one run, and prints the tables of docs/speed.md. Start it with run.sh.
#include "plot.hpp"
#include "process.hpp"
#include "workloads.hpp"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace benchmark {
namespace {

namespace fs = std::filesystem;

struct settings {
  fs::path root;
  fs::path scratch;
  std::string gxx = "g++-12";
  std::string clang = "clang++-19";
  std::string gxx15;
  std::string program;
  std::uint64_t seed = std::random_device{}();
  int rounds = 5;
};

std::string fixed(double number, int decimals = 2) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

class full_run {
public:
  explicit full_run(const settings& given) : given_(given), random_(given.seed) {}

  void measure_all() {
    against_mp11();
    against_hana();
    readme_example();
    large_scenario();
    cost_of_search();
    javascript_claims();
    command_against_node();
    command_on_long_script();
    std::cout << "Seed " << given_.seed << ".\n\n| Measure | Target | Measured | |\n|---|---|---|---|\n"
              << targets_.str()
              << "\n| Scenarios × callbacks | Compiler | ctloop, s | MP11, s | ctloop, MB | MP11, MB |\n"
              << "|---|---|---|---|---|---|\n"
              << details_.str();
    plot_growth();
  }

private:
  static constexpr const char* mp11 = "#include <baselines/mp11.hpp>\n#define RUNTIME steady<browser>\n";
  static constexpr const char* hana = "#include <baselines/hana.hpp>\n#define RUNTIME steady<browser>\n";

  static std::string ours(const std::string& runtime = "steady<browser>") {
    return "#include <ctloop/ctloop.hpp>\nusing namespace ctloop;\n#define RUNTIME " + runtime + '\n';
  }

  std::string store(const std::string& text, const char* extension) {
    const fs::path file = given_.scratch / (std::to_string(files_++) + extension);
    std::ofstream(file) << text;
    return file;
  }

  command compile(const std::string& compiler, const std::string& source) {
    return {compiler,
            "-std=c++20",
            "-fsyntax-only",
            "-I",
            given_.root / "include",
            "-I",
            given_.root / "tests/benchmark",
            store(source, ".cpp")};
  }

  [[nodiscard]] std::vector<cost> measure(const std::vector<command>& rivals) const {
    std::vector<cost> costs = compare(rivals, given_.rounds);
    for (std::size_t i = 0; i < rivals.size(); ++i)
      if (!costs[i].succeeded) throw std::runtime_error(rivals[i].front() + " failed on " + rivals[i].back());
    return costs;
  }

  double time_ratio(const std::string& compiler, const std::string& first, const std::string& second) {
    const std::vector<cost> costs = measure({compile(compiler, first), compile(compiler, second)});
    return costs[0].cpu_seconds / costs[1].cpu_seconds;
  }

  double units(const std::string& compiler, const std::string& source) {
    return time_ratio(compiler, source, "#include <boost/hana.hpp>\n");
  }

  /// Each figure must be at least the target, or with `is_cost` at most.
  void report(const std::string& measure, double target, bool is_cost, const std::string& unit,
              const std::vector<double>& figures) {
    bool is_met = true;
    targets_ << "| " << measure << " | " << (is_cost ? "≤ " : "≥ ") << target << unit << " | ";
    for (const double& figure : figures) {
      targets_ << (&figure == figures.data() ? "" : ", ") << fixed(figure, figure < 3 ? 2 : 1);
      is_met = is_met && (is_cost ? figure <= target : figure >= target);
    }
    targets_ << " | " << (is_met ? "met" : "**missed**") << " |\n";
    std::cerr << "measured: " << measure << '\n';
  }

  std::vector<double> on_both(auto figure_for) { return {figure_for(given_.gxx), figure_for(given_.clang)}; }

  void against_mp11() {
    double speed = 1;
    double memory = 1;
    for (const auto& [scenarios, callbacks] : {std::pair{500, 8}, {50, 100}, {1, 800}}) {
      const std::string claims = suite(scenarios, callbacks, random_);
      for (const std::string& compiler : {given_.gxx, given_.clang}) {
        const std::vector<cost> costs = measure({compile(compiler, ours() + claims), compile(compiler, mp11 + claims)});
        speed *= costs[1].cpu_seconds / costs[0].cpu_seconds;
        if (compiler == given_.gxx) memory *= costs[0].megabytes / costs[1].megabytes;
        details_ << "| " << scenarios << " × " << callbacks << " | " << compiler << " | " << fixed(costs[0].cpu_seconds)
                 << " | " << fixed(costs[1].cpu_seconds) << " | " << fixed(costs[0].megabytes, 0) << " | "
                 << fixed(costs[1].megabytes, 0) << " |\n";
      }
    }
    report("Speed against MP11, geometric mean of the six runs below", 2, false, "×", {std::pow(speed, 1.0 / 6)});
    report("Peak memory against MP11, the same on g++", 0.5, true, "×", {std::cbrt(memory)});
  }

  void against_hana() {
    const std::string claims = suite(100, 8, random_);
    report("Speed against Hana, 100 scenarios of 8", 30, false, "×",
           on_both([&](const std::string& compiler) { return time_ratio(compiler, hana + claims, ours() + claims); }));
  }

  void readme_example() {
    std::ostringstream file;
    file << std::ifstream(given_.root / "examples/four_timers.cpp").rdbuf();
    const std::string claims = file.str().substr(0, file.str().find("// [/readme]"));
    report("The README's example", 2, true, " units",
           on_both([&](const std::string& compiler) { return units(compiler, claims); }));
  }

  void large_scenario() {
    const std::string large = suite(1, 5000, random_);
    const std::string small = suite(1, 500, random_);
    for (const std::string runtime : {"steady<browser>", "steady<node<22>>"})
      report("5,000 callbacks against 500, on `" + runtime + '`', 12, true, "×",
             on_both([&](const std::string& compiler) {
               return time_ratio(compiler, ours(runtime) + large, ours(runtime) + small);
             }));
  }

  void cost_of_search() {
    const std::string claims = suite(500, 8, random_);
    report("500 scenarios on `node<22>` against `steady<node<22>>`", 3, true, "×",
           on_both([&](const std::string& compiler) {
             return time_ratio(compiler, ours("node<22>") + claims, ours("steady<node<22>>") + claims);
           }));
  }

  void javascript_claims() {
    report("One `js<>` claim of 30 lines, g++ 15", 3, true, " units",
           {units(given_.gxx15, "#include <inputs/thirty_lines.cpp>\n")});
    report("The same with a recursive `fib(12)`", 7, true, " units",
           {units(given_.gxx15, "#include <inputs/fibonacci.cpp>\n")});
  }

  void command_against_node() {
    std::vector<double> ratios;
    for (const fs::path& file : fs::directory_iterator(given_.root / "tests/cases/recorded")) {
      if (!file.filename().string().starts_with("promise-") || file.extension() == ".json") continue;
      // Some cases make Node fail on purpose.
      const std::vector<cost> costs =
          compare({{"node", file}, {given_.program, "--on", "node22", file}}, given_.rounds);
      if (!costs[1].succeeded) throw std::runtime_error("ctloop failed on " + file.string());
      ratios.push_back(costs[0].wall_seconds / costs[1].wall_seconds);
    }
    std::ranges::sort(ratios);
    report("`ctloop --on node22` against `node`, median of the promise cases", 20, false, "×",
           {ratios.at(ratios.size() / 2)});
  }

  void command_on_long_script() {
    const auto judge = [&](int callbacks) {
      return command{given_.program, "--on", "node22", "--steady",
                     store(random_tree(callbacks, random_).as_javascript(), ".js")};
    };
    const std::vector<cost> costs = measure({judge(100'000), judge(10'000)});
    report("`ctloop --steady` on 100,000 callbacks against 10,000", 12, true, "×",
           {costs[0].cpu_seconds / costs[1].cpu_seconds});
  }

  void plot_growth() {
    std::vector<curve> curves;
    for (const auto& [compiler, colour] : {std::pair{given_.gxx, "#0072b2"}, {given_.clang, "#d55e00"}}) {
      curve own{"ctloop, " + compiler, colour};
      curve baseline{"MP11, " + compiler + ", until it fails", colour, true};
      for (const int callbacks : {10, 30, 100, 200, 400, 800, 2000, 5000}) {
        const std::string claim = suite(1, callbacks, random_);
        const double size = callbacks;
        const std::vector<cost> costs =
            compare({compile(compiler, ours() + claim), compile(compiler, mp11 + claim)}, given_.rounds);
        if (costs[0].succeeded) own.points.push_back({size, costs[0].cpu_seconds});
        if (costs[1].succeeded) baseline.points.push_back({size, costs[1].cpu_seconds});
      }
      curves.insert(curves.end(), {own, baseline});
    }
    const fs::path file = given_.scratch / "cost.svg";
    std::ofstream out(file);
    write_plot(out, curves);
    std::cerr << "The plot is " << file.string() << '\n';
  }

  settings given_;
  std::mt19937_64 random_;
  int files_ = 0;
  std::ostringstream targets_;
  std::ostringstream details_;
};

} // namespace
} // namespace benchmark

int main(int argc, char** argv) {
  benchmark::settings given;
  CLI::App app("Measures ctloop against its baselines and targets.");
  app.add_option("--root", given.root, "The checkout")->required()->check(CLI::ExistingDirectory);
  app.add_option("--scratch", given.scratch, "A folder for the inputs and the plot")
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_option("--program", given.program, "The ctloop command")->required()->check(CLI::ExistingFile);
  app.add_option("--gxx15", given.gxx15, "g++ 15")->required();
  app.add_option("--gxx", given.gxx, "g++ 12");
  app.add_option("--clang", given.clang, "Clang 19");
  app.add_option("--seed", given.seed, "Of the inputs; a fresh one by default");
  app.add_option("--rounds", given.rounds, "Runs of each input, of which the quickest counts")
      ->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);
  benchmark::full_run(given).measure_all();
}
