// The regions are the snippets of docs/catch2.md. Expected lines are those in examples/gallery/recordings/.
#include "support/catch.hpp"
// [include]
#include <ctloop/catch2.hpp>

using namespace ctloop;

using two_timers = script<set_timeout<0, console_log<"timer1">, then<console_log<"promise1">>>,
                          set_timeout<0, console_log<"timer2">, then<console_log<"promise2">>>>;
// [/include]

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

// [matchers]
TEST_CASE("microtasks run between timers") {
  CHECK_THAT(run_on(two_timers{}, browser{}), always_prints({"timer1", "promise1", "timer2", "promise2"}));
  CHECK_THAT(run_on(two_timers{}, node<10>{}), sometimes_prints({"timer1", "timer2", "promise1", "promise2"}));
}
// [/matchers]

// [table]
TEST_CASE("only Node 10 can put them off") {
  const runtime_model model = GENERATE(chromium::model, firefox::model, node<22>::model);
  CHECK_THAT(run_on(two_timers{}, model), !sometimes_prints({"timer1", "timer2", "promise1", "promise2"}));
}
// [/table]

namespace {

using printed = std::vector<std::string>;

/// A loop such as a user might write, running `two_timers`. It drains its microtasks only after all due timers.
printed run_my_loop() {
  printed output;
  printed microtasks;
  for (const std::string number : {"1", "2"}) {
    output.push_back("timer" + number);
    microtasks.push_back("promise" + number);
  }
  output.insert(output.end(), microtasks.begin(), microtasks.end());
  return output;
}

std::string failure_of(const auto& subject, const auto& matcher) {
  REQUIRE_FALSE(matcher.match(subject));
  return matcher.toString();
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

using race = script<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>>;

/// A scenario that is no list, and is refused at a place in its source.
struct misspelt {
  static constexpr auto make_program() {
    auto program = script<>::make_program();
    program.refused.raise(refusal_cause::invalid_source, "}", 3, 7);
    return program;
  }
};

} // namespace

// [own_loop]
TEST_CASE("my loop behaves as Node 10 may") {
  const std::vector<std::string> output = run_my_loop();
  CHECK_THAT(output, is_allowed_by(run_on(two_timers{}, node<10>{})));
}
// [/own_loop]

TEST_CASE("every order of a race is allowed, and nothing else") {
  const auto allowed = is_allowed_by(run_on(race{}, node<22>{}));
  CHECK_THAT((printed{"timeout", "immediate"}), allowed);
  CHECK_THAT((printed{"immediate", "timeout"}), allowed);
  CHECK_THAT(printed{}, !allowed);
  CHECK_THAT(printed{"immediate"}, !allowed);
  CHECK_THAT((printed{"immediate", "timeout", "timeout"}), !allowed);
  CHECK_THAT((printed{"immediate", "timeout"}), !is_allowed_by(run_on(race{}, steady<node<22>>{})));
}

TEST_CASE("a failure shows the difference that the manual shows") {
  std::ifstream manual("not_allowed.out");
  CHECK(failure_of(run_my_loop(), is_allowed_by(run_on(two_timers{}, node<22>{}))) ==
        std::string(std::istreambuf_iterator<char>(manual), {}));
}

TEST_CASE("a failure is set against the nearest order, each time that the matcher is used") {
  const auto allowed = is_allowed_by(run_on(race{}, node<22>{}));
  CHECK(failure_of(printed{"immediate"}, allowed).ends_with("= 1 \"immediate\"\n- 2 \"timeout\"\n"));
  CHECK(failure_of(printed{"timeout"}, allowed).ends_with("= 1 \"timeout\"\n- 2 \"immediate\"\n"));
}

TEST_CASE("always_prints tells a wrong order from a race") {
  CHECK(
      failure_of(run_on(two_timers{}, browser{}), always_prints({"timer1", "promise1", "timer2", "oops"}))
          .ends_with("+ printed\n= 1 \"timer1\"\n= 2 \"promise1\"\n= 3 \"timer2\"\n- 4 \"oops\"\n+ 4 \"promise2\"\n"));
  const std::string text = failure_of(run_on(race{}, node<22>{}), always_prints({"timeout", "immediate"}));
  CHECK(has(text, "It is a race"));
  CHECK(text.ends_with("\n- 1 \"timeout\"\n+ 1 \"immediate\"\n"));
  CHECK(Catch::Detail::stringify(run_on(race{}, steady<node<22>>{})) == "the scenario on steady node22");
}

TEST_CASE("a refused scenario never passes, negated or not") {
  const auto [run, reason] = GENERATE(table<run_on, std::string>(
      {{run_on(race{}, browser{}), "browsers do not have this Node API"},
       {run_on(script<int>{}, node<22>{}), "\"int\": this is not a step"},
       {run_on(script<set_interval<1>>{}, node<22>{}), "never ends"},
       {run_on(misspelt{}, node<22>{}), "line 3, column 7, \"}\": this is not valid JavaScript"}}));
  const auto message_of = [](const auto& subject, const auto& matcher) -> std::string {
    try {
      return matcher.match(subject) ? "matched" : "did not match";
    } catch (const refused_scenario& refused) {
      return refused.what();
    }
  };
  CAPTURE(reason);
  for (const printed& output : {printed{}, printed{"timeout", "immediate"}}) {
    CHECK(has(message_of(run, always_prints(output)), reason));
    CHECK(has(message_of(run, !always_prints(output)), reason));
    CHECK(has(message_of(run, sometimes_prints(output)), reason));
    CHECK(has(message_of(run, !sometimes_prints(output)), reason));
    CHECK(has(message_of(output, is_allowed_by(run)), reason));
    CHECK(has(message_of(output, !is_allowed_by(run)), reason));
  }
}

TEST_CASE("a difference gets back in step, shows hidden characters and stays short") {
  using detail::line_difference;
  CHECK(line_difference({}, {"a"}) == "+ 1 \"a\"\n");
  CHECK(line_difference({"a", "b", "c"}, {"b", "c"}) == "- 1 \"a\"\n= 1 \"b\"\n= 2 \"c\"\n");
  CHECK(line_difference({"起 "}, {"\"起\"\r"}) == "- 1 \"起 \"\n+ 1 \"\\\"起\\\"\\015\"\n");

  printed many;
  for (int i = 1; i <= 2000; ++i) many.push_back(std::to_string(i));
  printed one_lost = many;
  one_lost.erase(one_lost.begin() + 999);
  CHECK(line_difference(many, one_lost) == "...\n= 997 \"997\"\n= 998 \"998\"\n= 999 \"999\"\n- 1000 \"1000\"\n"
                                           "= 1000 \"1001\"\n= 1001 \"1002\"\n= 1002 \"1003\"\n...\n");
  CHECK(line_difference(many, printed(2000, "other")).ends_with("+ 30 \"other\"\n...\n"));
}
