// The language at run time. Each NAME.out in language/ is what Node 22 prints for NAME.js.
#include "support/catch.hpp"

#include <ctloop/explore/analyse.hpp>
#include <ctloop/js.hpp>

#include <fstream>
#include <sstream>
#include <string>

namespace {

namespace engine = ctloop::detail;
using ctloop::refusal_cause;
using engine::entry_kind;

using program = ctloop::js_program;

constexpr ctloop::runtime_model node22 = ctloop::steady<ctloop::node<22>>::model;

program compiled(const std::string& source, entry_kind kind = entry_kind::script) {
  return program{engine::js::compile(source, kind)};
}

std::string text_of(const ctloop::outcome& found, int order = 0) {
  std::string text;
  for (int i = 0; i < found.orders[order].line_count; ++i) text += std::string(found.line(order, i)) + '\n';
  return text;
}

std::string output_of(const std::string& source, const ctloop::runtime_model& model = node22,
                      entry_kind kind = entry_kind::script) {
  const ctloop::outcome found = ctloop::analyse(compiled(source, kind), model);
  return found.refused ? "refused: " + std::string(engine::view_of(found.refused.subject)) : text_of(found);
}

/// "line:column subject"
std::string refusal_of(const std::string& source, refusal_cause cause, const ctloop::runtime_model& model = node22) {
  const ctloop::refusal refused = ctloop::analyse(compiled(source), model).refused;
  CAPTURE(source.substr(0, 100));
  CHECK(refused.cause == cause);
  return std::to_string(refused.line) + ':' + std::to_string(refused.column) + ' ' +
         std::string(engine::view_of(refused.subject));
}

std::string read(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  REQUIRE_FALSE(text.str().empty());
  return text.str();
}

constexpr const char* programs[] = {"scopes",  "control",    "operators",       "patterns",
                                    "classes", "generators", "promise_subclass"};

} // namespace

TEST_CASE("programs print what Node prints") {
  for (const std::string name : programs)
    CHECK(output_of(read("language/" + name + ".js")) == read("language/" + name + ".out"));
  CHECK(output_of(read("language/module.mjs"), node22, entry_kind::module) == read("language/module.out"));
}

TEST_CASE("a run can move to a new machine at any pause") {
  for (const std::string name : programs) {
    const program code = compiled(read("language/" + name + ".js"));
    engine::saver saved;
    for (int round = 0;; ++round) {
      engine::steady_run<program::interpreter, engine::node_loop> run(code, node22, {});
      engine::loader io{saved.words.items};
      if (round > 0) run.archive(io);
      engine::fuel left = 1 + round % 7 * 300;
      if (run.advance(left)) {
        CHECK(round > 20);
        CHECK(text_of(run.result()) == read("language/" + name + ".out"));
        break;
      }
      saved = {};
      run.archive(saved);
    }
  }
}

TEST_CASE("encodings and line ends change nothing") {
  CHECK(output_of(
            "\xEF\xBB\xBF#!/usr/bin/env node\r\nlet 茶 = `热\r\n水` // 注释\r\nconsole.log(茶.length,\u3000茶)\r\n") ==
        "3 热\n水\n");
  CHECK(refusal_of("'茶'\r\n'😀' + 茶；", refusal_cause::invalid_source) ==
        "2:8 full-width or curly punctuation ；: type its ASCII form");
  CHECK(refusal_of("a = '\xB2\xE8'", refusal_cause::invalid_source) == "1:6 invalid UTF-8: save the file as UTF-8");
  CHECK(refusal_of("// \xED\xA0\x80", refusal_cause::invalid_source) == "1:4 invalid UTF-8: save the file as UTF-8");
  CHECK(refusal_of({"\xFF\xFEx\0", 4}, refusal_cause::invalid_source) == "1:1 UTF-16 text: save the file as UTF-8");
  CHECK(refusal_of({"x\0;\0", 4}, refusal_cause::invalid_source) == "1:1 UTF-16 text: save the file as UTF-8");
}

TEST_CASE("a syntax error has a place and a cause") {
  CHECK(refusal_of("f(1,\n  2]", refusal_cause::invalid_source) == "2:4 unexpected ], while the ( on line 1 is open");
  CHECK(refusal_of("if (a) {\n", refusal_cause::invalid_source) == "1:8 this { is never closed");
  CHECK(refusal_of("let a = 1 b", refusal_cause::invalid_source) == "1:11 unexpected b in place of ;");
  CHECK(refusal_of("let a\n{ var a }", refusal_cause::invalid_source) == "2:7 a second declaration of a");
  CHECK(refusal_of("function f() { await g() }", refusal_cause::invalid_source) ==
        "1:16 await outside an async function or a module");
  CHECK(compiled("await 1").has_module_syntax);
  CHECK(compiled("import 'fs'").has_module_syntax);
  CHECK_FALSE(compiled("1 1").has_module_syntax);
}

TEST_CASE("what Node rejects before it runs is refused") {
  std::istringstream lines(read("language/early_errors.txt"));
  for (std::string source; std::getline(lines, source);) {
    CAPTURE(source);
    CHECK(compiled(source).refused.cause == refusal_cause::invalid_source);
  }
}

TEST_CASE("what is not modelled is refused by name, and cannot be caught") {
  const auto refusal = [](const std::string& source) {
    return refusal_of("try {\n" + source + "\n} catch {}", refusal_cause::not_modelled);
  };
  CHECK(refusal("x = /a/") == "2:5 regular expressions");
  CHECK(refusal("if (x) /a/.test(x)") == "2:8 regular expressions");
  CHECK(refusal("import('fs')") == "2:1 import()");
  CHECK(refusal("10n") == "2:1 BigInt");
  CHECK(refusal("with (x) {}") == "2:1 with");
  CHECK(refusal("new Error().stack") == "2:13 Error.prototype.stack");
  CHECK(refusal("'' + (() => {})") == "2:4 Function.prototype.toString");
  CHECK(refusal("new Function('')") == "2:1 the Function constructor");
  CHECK(refusal("1.1 ** 7") == "2:5 a power that engines round differently");
  CHECK(refusal("(function (a) { arguments[0] = 1 })(0)") == "2:26 this change to `arguments`");
  CHECK(refusal("(function () { this.x }).call(1)") == "2:26 a primitive as `this` in sloppy code");
}

TEST_CASE("engines differ in syntax and in the words of errors") {
  CHECK(refusal_of("a\nb?.c ?? d", refusal_cause::needs_newer_version, ctloop::node<12>::model) ==
        "2:2 optional chaining (?.)");
  CHECK(output_of("console.log(null?.c ?? 1)", ctloop::node<14>::model) == "1\n");
  CHECK(refusal_of("class A { x = 1 }", refusal_cause::needs_newer_version, ctloop::node<11>::model) ==
        "1:11 class fields");
  CHECK(refusal_of("return", refusal_cause::invalid_source, ctloop::browser::model) == "1:1 return outside a function");
  CHECK(refusal_of("let module", refusal_cause::invalid_source) == "1:5 redeclaring a variable of CommonJS");

  const std::string reads_message = "try { const c = 1; c++ } catch (e) { console.log(e.message) }";
  CHECK(output_of(reads_message, ctloop::chromium::model) == "Assignment to constant variable.\n");
  CHECK(output_of(reads_message, ctloop::firefox::model) ==
        "refused: this engine's words for: Assignment to constant variable.");

  const std::string reads_window = "var seen = 1; console.log(this.seen)";
  CHECK(output_of(reads_window, ctloop::browser::model) == "1\n");
  CHECK(output_of(reads_window) == "undefined\n");

  const ctloop::outcome either = ctloop::analyse(
      compiled("const p = Promise.resolve(); console.log(Promise.try(() => p) === p)"), ctloop::browser::model);
  REQUIRE(either.orders.size == 2);
  CHECK(text_of(either, 0) + text_of(either, 1) == "true\nfalse\n");
}

TEST_CASE("a namespace is not the module itself") {
  CHECK(output_of("import * as all from 'events'; import one from 'events'; console.log(typeof all, all.default === "
                  "one, all.once === one.once)",
                  node22, entry_kind::module) == "object true true\n");
  CHECK(output_of("console.log(typeof import.meta)", node22, entry_kind::module) == "object\n");
}

TEST_CASE("a loop that only counts may take as long as a real one") {
  const auto orders_after = [](const std::string& passes) {
    const std::string source = "setTimeout(() => console.log('late'), 300); for (let i = 0; i < " + passes +
                               "; i++) {} setTimeout(() => console.log('soon'))";
    const ctloop::outcome found = ctloop::analyse(compiled(source), ctloop::node<22>::model);
    REQUIRE_FALSE(found.refused);
    return found.orders.size;
  };
  CHECK(orders_after("1e6") == 1);
  CHECK(orders_after("1e9") == 2);
}
