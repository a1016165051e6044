// Scripts past a limit, endless ones, and large ones that are within all limits.
#include "support/catch.hpp"

#include <ctloop/loop/runtimes.hpp>
#include <engine.hpp>

namespace {

using ctloop::refusal_cause;

ctloop::report run(const std::string& source) {
  return ctloop::command::script(source).examine(ctloop::steady<ctloop::node<22>>::model);
}

std::string subject_of(const ctloop::report& found) {
  return std::string(ctloop::detail::view_of(found.refused.subject));
}

std::string repeated(const std::string& part, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += part;
  return all;
}

} // namespace

TEST_CASE("each limit is a refusal that names it") {
  static const std::pair<std::string, std::string> cases[] = {
      {"8000000 bytes of source", std::string(8'000'001, ' ')},
      {"1000 levels of nesting", repeated("[", 1'000) + repeated("]", 1'000)},
      {"10000000 instructions",
       "a:" + repeated("try{", 300) + repeated("break a;", 40'000) + repeated("}finally{}", 300)},
      {"the depth of calls", "function f() { try { f() } catch {} } f()"},
      {"60000 arguments", "Math.max(...Array(60001))"},
      {"4000000 elements in an array", "[][5e6] = 1"},
      {"16000000 characters in a string", "for (let s = 'x'; ; ) s += s"},
      {"200000000 bytes of memory", "for (const all = []; ; ) all.push(Array(1000))"},
      {"200000000 bytes of memory, while running microtasks", "(async () => { for (let i = 0; ; i++) await i })()"}};
  for (const auto& [limit, source] : cases) {
    DYNAMIC_SECTION(limit) {
      const ctloop::report found = run(source);
      CHECK(found.refused.cause == refusal_cause::too_large);
      CHECK(subject_of(found) == limit);
    }
  }
}

TEST_CASE("an endless script shows its first lines, its queue and its place") {
  struct endless {
    std::string source;
    refusal_cause cause;
    std::string subject;
  };
  const endless cases[] = {
      {"while (!done) [{}];", refusal_cause::too_long, "a loop that changes nothing, and so starves every queue"},
      {"for (let i = 0; !done; i++);", refusal_cause::too_long, "entry"},
      {"for (let i = 1; !done; i++) Number(i + 'e-310') % 1e-320;", refusal_cause::too_long, "entry"},
      {"(function spin() { Promise.resolve({}).then(spin) })()", refusal_cause::starving, "microtasks"},
      {"(async () => { for (;;) await [] })()", refusal_cause::starving, "microtasks"},
      {"(function spin() { console.log('tick'); process.nextTick(spin) })()", refusal_cause::starving, "nextTick"},
      {"let n = 0; setInterval(() => n++)", refusal_cause::too_long, "timers"}};
  for (const endless& each : cases) {
    DYNAMIC_SECTION(each.source) {
      const ctloop::report found =
          run("let done; console.log('first'); setTimeout(() => done = true);\n" + each.source);
      CHECK(found.refused.cause == each.cause);
      CHECK(subject_of(found) == each.subject);
      CHECK(found.refused.line == 2);
      CHECK(found.orders.at(0).lines.at(0) == "first");
    }
  }
}

TEST_CASE("100,000 callbacks are within the limits") {
  for (const std::string queue :
       {"setTimeout(f, i % 100)", "setImmediate(f)", "process.nextTick(f)", "queueMicrotask(f)"}) {
    DYNAMIC_SECTION(queue) {
      const ctloop::report found =
          run("let n = 0; const f = () => ++n === 1e5 && console.log(n); for (let i = 0; i < 1e5; i++) " + queue);
      CHECK(subject_of(found).empty());
      CHECK(found.orders.at(0).lines == std::vector<std::string>{"100000"});
    }
  }
}
