// The printers, the Hana interface and the matchers take JavaScript text as they take steps.
#include "support/catch.hpp"

#include <ctloop/catch2.hpp>
#include <ctloop/hana.hpp>
#include <ctloop/js.hpp>
#include <ctloop/print.hpp>

#include <sstream>

namespace {
using namespace ctloop;
using printed = std::vector<std::string>;

constexpr label source = R"(setTimeout(function onTimeout() { console.log("timeout"); }, 0);
setImmediate(() => {
  console.log("immediate");
});)";
using race = js<source>;

static_assert(make<js>(text_c<source>) == boost::hana::type_c<race>);
static_assert(orders_of(race{}, node<22>{}) ==
              boost::hana::make_tuple(lines_c<"timeout", "immediate">, lines_c<"immediate", "timeout">));
static_assert(!claim<is_deterministic_t>(race{}, node<22>{}));
static_assert(output_of(make<js_module>(text_c<source>), node<20>{}) == lines_c<"immediate", "timeout">);

bool writes(const char* part, auto write) {
  std::ostringstream out;
  write(out);
  return out.str().find(part) != std::string::npos;
}

} // namespace

TEST_CASE("the matchers take text") {
  CHECK_THAT(run_on(race{}, steady<node<22>>{}), always_prints({"timeout", "immediate"}));
  CHECK_THAT(run_on(race{}, node<22>{}), !always_prints({"timeout", "immediate"}));
  CHECK_THAT((printed{"immediate", "timeout"}), is_allowed_by(run_on(race{}, node<22>{})));
  CHECK_THROWS_AS(sometimes_prints({}).match(run_on(js<"let = = 1">{}, node<22>{})), refused_scenario);
}

TEST_CASE("the printers take text, and know its functions by name") {
  using node22 = node<22>;
  CHECK(writes("\n    immediate\n    timeout\n", [](auto& out) { print<race, node22>(out); }));
  CHECK(writes("timeout    timeout\n", [](auto& out) { print_side_by_side<race, node22, steady<node22>>(out); }));
  CHECK(writes("immediate  timers: onTimeout\n", [](auto& out) { print_trace<race, node22, 1>(out); }));
  CHECK(writes("onTimeout    timeout", [](auto& out) { print_trace<race, steady<node22>>(out); }));
  CHECK(writes("may_print<race, ctloop::node<22>", [](auto& out) { print_static_assert<race, node22>(out, "race"); }));
  CHECK(writes(R"(["timers","onTimeout",1,)", [](auto& out) { print_html<race, node22>(out); }));
  CHECK(to_javascript<race>() == source.text);
}
