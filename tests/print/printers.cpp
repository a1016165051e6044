#include "print/scenarios.hpp"
#include "support/catch.hpp"

#include <ctloop/print.hpp>

#include <fstream>
#include <sstream>

#include <fcntl.h>

namespace {
using namespace scenarios;
using node22 = steady<node<22>>;

// What the printer must write, compiled.
using awkward = script<console_log<"say \"hi\" \\">, console_log<"?\?/">, console_log<"\0331\n\0">, console_log<"中文">,
                       console_log<"\xff\xe2\x80\xac">, set_exit_code<3>>;
#include "print/pasted.inc"

std::string written(auto write) {
  std::ostringstream out;
  write(out);
  return out.str();
}

report printing(const char* title, std::vector<std::string> lines, int exit_status = 0) {
  report result(browser::model);
  result.title = title;
  result.orders.push_back({std::move(lines), exit_status});
  return result;
}

std::string side_by_side(const std::vector<report>& reports, colour wanted = colour::automatic) {
  return written([&](auto& out) { print_side_by_side(out, reports, wanted); });
}

template <scenario Scenario> report examined() { return examine(Scenario::make_program(), node22::model); }

template <scenario Scenario> std::string trace_of() {
  return written([](auto& out) { print_trace(out, examined<Scenario>(), listing_of<Scenario>()); });
}

} // namespace

TEST_CASE("text is measured in a terminal's columns") {
  const std::pair<const char*, std::size_t> cases[] = {
      {"", 0},
      {"abc", 3},
      {"中文，", 6},
      {"ｶﾅ", 2},
      {"e\u0301", 1},
      {"\u1112\u1161\u11AB", 2},                         // One Korean syllable, in parts.
      {"\U0001F600", 2},                                 // An emoji,
      {"\U0001F44D\U0001F3FD", 2},                       // with a skin tone,
      {"\U0001F468\u200D\U0001F469\u200D\U0001F467", 2}, // and joined into a family.
      {"\u2764", 1},
      {"\u2764\uFE0F", 2},
      {"\U0001F1EF\U0001F1F5\U0001F1EB\U0001F1F7", 4}, // Two flags.
  };
  for (const auto& [text, columns] : cases) CHECK(detail::width_of(text) == columns);
}

TEST_CASE("control characters and broken UTF-8 are spelled out") {
  CHECK(detail::visible("\x1b[2J\r\n\t\x7f") == R"(\x1b[2J\r\n\t\x7f)");
  CHECK(detail::visible("\xc2\x9b\xe2\x80\xac") == "\\u009b\\u202c");
  CHECK(detail::visible("\x9b \xc0\x80 \xed\xa0\x80 \xe4\xb8") == R"(\x9b \xc0\x80 \xed\xa0\x80 \xe4\xb8)");
  CHECK(side_by_side({printing("\a", {"\x1b"})}) == "  \\x07\n  ----\n  \\x1b\n");
  CHECK(trace_of<awkward>().find('\x1b') == std::string::npos);
}

TEST_CASE("side by side, the lines that differ are marked") {
  CHECK(side_by_side({printing("one", {"开始", "e\u0301", "end"}), printing("two", {"开始", "x", "end", ""}, 1)}) ==
        "   one   two\n"
        "   ----  ---------------\n"
        "   开始  开始\n"
        "*  e\u0301     x\n"
        "   end   end\n"
        "*\n"
        "*        (exit status 1)\n"
        "\n* The runtimes differ here.\n");
  CHECK(written([](auto& out) { print_side_by_side<race, node<22>, node22>(out, {"Node"}); }) ==
        "  Node       steady node22\n"
        "  ---------  -------------\n"
        "  timeout    timeout\n"
        "  immediate  immediate\n"
        "Node: a race between 2 orders, of which this is the steady one\n");
}

TEST_CASE("one long label wraps, and does not widen every row") {
  std::vector<std::string> lines(100, "short");
  for (int i = 0; i < 1000; ++i) lines[0] += "长";
  const std::string table = side_by_side({printing("one", lines), printing("two", lines)});
  std::istringstream rows(table);
  for (std::string row; std::getline(rows, row);) REQUIRE(detail::width_of(row) <= 120);
  CHECK(std::count(table.begin(), table.end(), "长"[0]) == 2000);
}

TEST_CASE("a refusal says where, what and why, and shows the first lines") {
  report refused = printing("browser", std::vector<std::string>(500, "again"));
  refused.refused.raise(refusal_cause::not_modelled, "fetch", 3, 7);
  const std::string words = "line 3, column 7: fetch: " + std::string(explain(refusal_cause::not_modelled));
  CHECK(describe(refused.refused) == words);
  const std::string shown = written([&](auto& out) { print(out, refused); });
  CHECK(shown.starts_with("browser: refused: " + words + "\n  until then, one schedule printed:\n    again\n"));
  CHECK(std::count(shown.begin(), shown.end(), '\n') == 13);
  CHECK(written([&](auto& out) { print_trace(out, refused); }) == shown);
  CHECK(written([&](auto& out) { print_static_assert(out, refused, "s"); }).starts_with("// Nothing can be claimed"));
  CHECK(side_by_side({refused, printing("node", {"a"})}) ==
        "  browser    node\n  ---------  ----\n  (refused)  a\nbrowser: refused: " + words + '\n');
}

TEST_CASE("runtimes that agree are merged") {
  const auto groups =
      merge_agreeing({printing("a", {"1"}), printing("b", {"2"}), printing("c", {"1"}), printing("d", {"1"}, 1)});
  CHECK(written([&](auto& out) {
          for (const report& each : groups) print(out, each);
        }) == "a, c: guaranteed\n  1\nb: guaranteed\n  2\nd: guaranteed\n  1\n  (exit status 1)\n");
}

TEST_CASE("the compiler's results and those of run time print alike") {
  const report raced = examine(race::make_program(), node<22>::model);
  CHECK(written([](auto& out) { print<race, node<22>>(out); }) == written([&](auto& out) { print(out, raced); }));
  CHECK(written([&](auto& out) { print(out, raced, 1); }).ends_with("    timeout\n    immediate\n  and 1 more\n"));
  CHECK(written([](auto& out) { print_trace<four_timers, node22>(out); }) == trace_of<four_timers>());
  CHECK(
      written([&](auto& out) { print_trace(out, raced, {}, 2); }).starts_with("node22: there is no trace of order 3"));
  CHECK(written([](auto& out) { out << output_v<race, node22>[0]; }) == "timeout");
}

TEST_CASE("a claim to paste compiles") {
  using slow = with_slack<node<22>, 7>;
  std::ostringstream pasted;
  pasted << std::ifstream("pasted.inc").rdbuf();
  CHECK(pasted.str() == written([](auto& out) {
          print_static_assert<awkward, node22>(out, "awkward");
          print_static_assert<race, node<22>>(out, "race");
          print_static_assert<script<>, slow>(out, "ctloop::script<>");
        }));
  CHECK(pasted.str() == written([](auto& out) {
          print_static_assert(out, examined<awkward>(), "awkward");
          print_static_assert(out, examine(race::make_program(), node<22>::model), "race");
          print_static_assert(out, examine(script<>::make_program(), slow::model), "ctloop::script<>");
        }));
}

TEST_CASE("JavaScript is pasted in a literal that it cannot end") {
  const auto alias = [](text_view source, bool is_module = false) {
    return written([&](auto& out) { print_js_alias(out, "s", source, is_module); });
  };
  CHECK(alias("f(\"\\n\")\n", true) == "using s = ctloop::js_module<R\"(f(\"\\n\")\n)\">;\n");
  CHECK(alias(R"x(f(")"))x") == R"x(using s = ctloop::js<R"js(f(")"))js">;)x" + std::string("\n"));
  CHECK(alias(R"x()js1" )" )js")x") == R"x(using s = ctloop::js<R"js2()js1" )" )js")js2">;)x" + std::string("\n"));
  CHECK(alias("a\r\nb") == "using s = ctloop::js<\"a\\015\\nb\">;\n");
}

TEST_CASE("the trace shows timers by due time, and forgets one that is cleared") {
  using timers = script<set_timeout<20, console_log<"晚">, console_log<"end">>, named<"t", set_timeout<30>>,
                        set_timeout<10, clear_timeout<"t">, async_call<await<>, console_log<"job">>>>;
  CHECK(trace_of<timers>() == R"(steady node22
turn  phase   ms  from        runs    prints  waiting afterwards
----  ------  --  ----------  ------  ------  ----------------------------------------
0     entry   0               script          timers: line 8 @10, "晚" @20, line 7 @30
2     timers  10  timers      line 8          microtasks: "job"
                                              timers: "晚" @20
2     timers  10  microtasks  "job"   job     timers: "晚" @20
3     timers  20  timers      "晚"    晚
                                      end
)");
}

TEST_CASE("a listing's names are used, and its sites may be lines") {
  report named = printing("browser", {});
  named.orders[0].trace = {{.kind = trace_kind::ran, .callback = 0},
                           {.kind = trace_kind::reached, .site = 4},
                           {.kind = trace_kind::queued, .source = queue::timers, .callback = 1},
                           {.kind = trace_kind::queued, .source = queue::timers, .callback = 2},
                           {.kind = trace_kind::queued, .source = queue::timers, .callback = 3}};
  const listing code{.callbacks = {{}, {1, "tick"}, {2}}};
  CHECK(written([&](auto& out) { print_trace(out, named, code); }).ends_with("timers: tick, line 2, from line 4\n"));
}

TEST_CASE("the trace grows no faster than the run") {
  const std::string small = trace_of<many_timers<200>>();
  CHECK(small.find(R"(timers: "timer", "timer", "timer", "timer", "timer" +195)") != std::string::npos);
  CHECK(trace_of<many_timers<2000>>().size() < 11 * small.size());
}

TEST_CASE("colour is for a terminal, unless NO_COLOR is set") {
  const std::vector<report> reports{printing("a", {"1"}), printing("b", {"2"})};
  CHECK(side_by_side(reports).find('\x1b') == std::string::npos);
  CHECK(side_by_side(reports, colour::always).find("\x1b[33m2\x1b[0m") != std::string::npos);

  const auto colours_on = [](int file, const char* no_color, const char* term = "xterm") {
    setenv("NO_COLOR", no_color, 1);
    setenv("TERM", term, 1);
    std::cout.flush();
    const int saved = dup(STDOUT_FILENO);
    dup2(file, STDOUT_FILENO);
    const bool answer = detail::uses_colour(std::cout, colour::automatic);
    dup2(saved, STDOUT_FILENO);
    close(saved);
    return answer;
  };
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  const int file = open("pasted.inc", O_RDONLY);
  CHECK(colours_on(terminal, ""));
  CHECK_FALSE(colours_on(terminal, "1"));
  CHECK_FALSE(colours_on(terminal, "", "dumb"));
  CHECK_FALSE(colours_on(file, ""));
  close(terminal);
  close(file);
}

TEST_CASE("the first lines of an endless scenario are not passed off as all of it") {
  using endless = script<set_interval<5, console_log<"again">>>;
  const report start = examine(endless::make_program(), node<22>::model, 1, {.first_lines = 2});
  CHECK(written([&](auto& out) { print(out, start); }) == "node22: guaranteed (first lines only)\n  again\n  again\n");
  CHECK(written([&](auto& out) { print_trace(out, start); }).ends_with("\"again\"  again\n(first lines only)\n"));
  CHECK(written([&](auto& out) { print_static_assert(out, start, "s"); }) ==
        "static_assert(ctloop::starts_with<s, ctloop::node<22>,\n    \"again\", \"again\">);\n");
}

TEST_CASE("a listener that the script calls is part of the script's row") {
  using emits = script<emitter_on<"e", "go", console_log<"heard">>, emit<"e", "go">, console_log<"after">>;
  CHECK(trace_of<emits>().ends_with("script  heard\n                               after\n"));
}
