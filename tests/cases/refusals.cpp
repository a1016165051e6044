// What the hosts have and we do not model is refused by name. No script can catch that, or mistake it for an absence.
#include "examine.hpp"

#include <ctloop/js/hosts/real_names/browser_globals.hpp>
#include <ctloop/js/hosts/real_names/node_globals.hpp>

#include <sstream>

namespace {

using ctloop::report;
using lines = std::vector<std::string>;
namespace js = ctloop::detail::js;

report run(const std::string& runtime, const std::string& source) {
  return cases::examine(ctloop::command::script(source), runtime);
}

struct refused_use {
  const char* runtime;
  const char* source;
  int column;
  const char* subject;
};

// clang-format off
constexpr refused_use refused_uses[] = {
    {"node22",  "fetch('x')", 1, "fetch"},
    {"node22",  "typeof Buffer", 8, "Buffer"},
    {"node22",  "require('net')", 1, "the module net"},
    {"node22",  "require('./other')", 1, "the module ./other"},
    {"node22",  "process.env.HOME", 9, "process.env"},
    {"node22",  "'cwd' in process", 7, "process.cwd"},
    {"node22",  "require('fs').readFile('notes.txt', () => {})", 15, "a file other than the script's own"},
    {"node22",  "require('fs').writeFileSync(__filename, '')", 15, "fs.writeFileSync"},
    {"node22",  "console.log(__filename)", 9, "differs between machines"},
    {"node22",  "console.log(Math.random())", 9, "Math.random"},
    {"node22",  "if (Math.random() < 0.5) console.log(1)", 19, "Math.random"},
    {"node22",  "setTimeout(() => {}, Math.random() * 9)", 1, "Math.random"},
    {"node22",  "console.log(Date.now())", 9, "an exact clock value"},
    {"node22",  "const t = Date.now(); console.log(Date.now() - t)", 31, "an exact clock value"},
    {"node22",  "let n = 0, t = Date.now(); while (Date.now() - t < 9) n++; console.log(n)", 68, "the number of passes"},
    {"node22",  "process.on('exit', () => {}); process.stdout.write('a')", 46, "writing part of a line"},
    {"browser", "new XMLHttpRequest", 5, "XMLHttpRequest"},
    {"browser", "typeof window.localStorage", 15, "localStorage"},
    {"browser", "console.log(parent)", 13, "parent"},
    {"browser", "addEventListener('load', () => {})", 1, "the load event"},
    {"browser", "let o = { setTimeout }; o.setTimeout(() => {})", 27, "another object than the window"},
    {"browser", "setTimeout('work()')", 1, "source text"},
    {"browser", "document.createElement('script')", 10, "the element <script>"},
    {"browser", "document.body.innerHTML = '<p><div></div></p>'", 15, "HTML that is more than"},
    {"browser", "document.querySelector('p:first-child')", 10, "the selector p:first-child"},
    {"browser", "'x' in document.body.dataset", 5, "`in` on a dataset"},
    {"browser", "document.body.style.cssText = ''", 21, "style.cssText"},
    {"browser", "console.log(document.body.offsetHeight)", 9, "offsetHeight"},
};
// clang-format on

template <std::size_t Size>
void check_never_undefined(const js::name_group (&groups)[Size], const char* runtime, js::engine_set engine) {
  int checked = 0;
  for (const js::name_group& group : groups) {
    std::istringstream words((group.engines & engine) != 0 ? group.words : "");
    for (std::string name; words >> name; ++checked) {
      const report result = run(runtime, "console.log('" + name + "' in globalThis)");
      INFO(name << " on " << runtime);
      if (name[0] != '[') CHECK((result.refused || result.orders[0].lines == lines{"true"}));
    }
  }
  CHECK(checked > 50);
}

} // namespace

TEST_CASE("a refusal has its place and its name, and no catch sees it") {
  for (const refused_use& use : refused_uses) {
    const std::string source = std::string("(async () => { try {\n") + use.source + "\n} catch {} })().catch(() => {})";
    const report result = run(use.runtime, source);
    INFO(use.source << " gave " << describe(result.refused));
    CHECK(result.refused.cause == ctloop::refusal_cause::not_modelled);
    CHECK(result.refused.line == 2);
    CHECK(result.refused.column == use.column);
    CHECK(describe(result.refused).find(use.subject) != std::string::npos);
  }
}

TEST_CASE("no global of a real engine is taken for missing") {
  check_never_undefined(js::real::node_global, "node12", js::on_nodes(12, 12));
  check_never_undefined(js::real::node_global, "node26", js::on_nodes(26, 26));
  check_never_undefined(js::real::window, "chromium", js::on_chromium);
  check_never_undefined(js::real::window, "firefox", js::on_firefox);
}
