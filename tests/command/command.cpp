// The ctloop program, run as a user runs it.
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <sys/wait.h>

namespace {

using nlohmann::json;

struct result {
  int status;
  std::string output;

  [[nodiscard]] bool has(const std::string& text) const { return output.find(text) != std::string::npos; }
  [[nodiscard]] json parsed() const { return json::parse(output); }
};

result shell(const std::string& line) {
  std::FILE* const pipe = popen(line.c_str(), "r");
  REQUIRE(pipe != nullptr);
  std::string output;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  const int status = pclose(pipe);
  REQUIRE(WIFEXITED(status));
  return {WEXITSTATUS(status), output};
}

const std::string program = "'" CTLOOP_COMMAND "' ";

result ctloop(const std::string& arguments) { return shell(program + arguments); }

/// The source is a format of printf, so it can hold any byte.
result piped(const std::string& source, const std::string& arguments = "--json --on node22") {
  return shell("printf '" + source + "' | " + program + arguments + " -");
}

json lines_of(const result& run, const char* runtime = "node22") {
  return run.parsed().at(runtime).at("orders").at(0).at("lines");
}
json refusal_of(const result& run) { return run.parsed().at("node22").at("refused"); }

} // namespace

TEST_CASE("--on picks runtimes, each once") {
  const result run = ctloop("--json --on node10,chromium --on firefox,browser,node10 race.js");
  CHECK(run.status == 0);
  CHECK(run.parsed().size() == 4);
  CHECK(run.parsed().at("node10").at("orders").size() == 2);
  CHECK(lines_of(run, "browser") == json{"timeout"}); // setImmediate throws there.
}

TEST_CASE("--steady gives one order, and --slack more") {
  CHECK(ctloop("--json --steady --on node22 race.js").parsed().at("node22").at("orders").size() == 1);
  const std::string timers = R"(setTimeout(console.log, 30, 1); setTimeout(console.log, 10, 2))";
  CHECK(piped(timers).parsed().at("node22").at("orders").size() == 1);
  CHECK(piped(timers, "--json --on node22 --slack 25").parsed().at("node22").at("orders").size() == 2);
}

TEST_CASE("the name, the syntax or --module makes a module") {
  CHECK(lines_of(ctloop("--json --on node22 entry.mjs")) == json{"job", "tick"});
  CHECK(lines_of(ctloop("--json --on node22 - < entry.mjs")) == json{"tick", "job"});
  CHECK(lines_of(ctloop("--json --on node22 --module - < entry.mjs")) == json{"job", "tick"});
  CHECK(lines_of(piped("console.log(typeof require); export {}")) == json{"undefined"});
}

TEST_CASE("lines are standard output, and the script's status is not the command's") {
  const result run = piped(R"(console.error(1); console.log("a\\nb"); throw 2)");
  CHECK(run.status == 0);
  CHECK(run.parsed().at("node22").at("orders") == json::parse(R"([{"lines": ["a", "b"], "exit": 1}])"));
  CHECK(run.parsed().at("node22").at("uncaught") == json{{"line", 1}, {"message", "2"}});
}

TEST_CASE("a refusal has a place, and the status 1") {
  const result run = piped(R"(console.log(1)\n\n  let fetched = fetch(1))");
  CHECK(run.status == 1);
  CHECK(refusal_of(run).at("line") == 3);
  CHECK(refusal_of(run).at("column") == 17);
  CHECK(refusal_of(run).at("first_lines") == json{"1"});
  CHECK(run.has("fetch: this is not modelled"));
  CHECK(piped("let let", "").status == 1);
}

TEST_CASE("a runtime that lacks a feature is a failure only if it was asked for") {
  CHECK(ctloop("entry.mjs").status == 0);
  CHECK(ctloop("--on node10,node22 entry.mjs").status == 1);
}

TEST_CASE("wrong usage has the status 2, and writes only to standard error") {
  for (const std::string arguments :
       {"", "absent.js", ".", "race.js race.js", "--on node13 race.js", "--fast race.js", "--json --html race.js",
        "--order 2 race.js", "--slack -1 race.js", "--trace --order 3 --on node22 race.js"}) {
    INFO(arguments);
    const result run = ctloop(arguments + " 2>/dev/null");
    CHECK(run.status == 2);
    CHECK(run.output.empty());
    CHECK(!ctloop(arguments + " 2>&1").output.empty());
  }
  CHECK(ctloop("absent.js 2>&1").has("cannot read absent.js"));
  CHECK(ctloop("--help").status == 0);
}

TEST_CASE("--fail-on-race fails on a race and on nothing else") {
  CHECK(ctloop("--fail-on-race --on node22 race.js").status == 3);
  CHECK(ctloop("--fail-on-race --on node22 entry.mjs").status == 0);
}

TEST_CASE("--trace and --html write their views") {
  const result first = ctloop("--trace --on node22 race.js");
  const result second = ctloop("--trace --order 2 --on node22 race.js");
  CHECK(first.output.rfind("timeout") < first.output.rfind("immediate"));
  CHECK(second.output.rfind("immediate") < second.output.rfind("timeout"));
  const result page = piped(R"(console.log("</script><b>"))", "--html");
  CHECK(page.status == 0);
  CHECK(page.has("<html"));
  CHECK(!page.has("</script><b>"));
}

TEST_CASE("--first-lines answers for an endless script") {
  CHECK(lines_of(ctloop("--json --first-lines 2 --on node22 starving.js")) == json{"tick", "tick"});
  CHECK(ctloop("starving.js 2>&1 >/dev/null").has("--first-lines"));
}

TEST_CASE("a file is read as people save it") {
  for (const char* const start : {"", R"(\357\273\277)", R"(#!/usr/bin/env node\r\n)", R"(\357\273\277// 说明\r\n)"}) {
    INFO(start);
    CHECK(lines_of(piped(std::string(start) + R"(let 名字 = `你\r\n好`\r\nconsole.log(名字))")) == json{"你", "好"});
  }
  CHECK(lines_of(piped("")) == json::array());
}

TEST_CASE("a file that is not UTF-8 JavaScript gets its cause") {
  CHECK(piped(R"(console.log("\304\343"))").has("UTF-8"));
  CHECK(piped(R"(\377\376l\000e\000t\000)").has("UTF-16"));
  CHECK(piped(R"(l\000e\000t\000 \000)").has("UTF-16"));
  const result run = piped(R"(\357\273\277// 注释\r\nconsole.log("好"）)");
  CHECK(run.has("full-width"));
  CHECK(refusal_of(run).at("line") == 2);
  CHECK(refusal_of(run).at("column") == 16);
}
