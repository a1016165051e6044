// Holds the model, and the claims that the static tests prove, to what real engines printed.
#include "catalogue.hpp"
#include "recordings.hpp"
#include "support/catch.hpp"

#include <ctloop/ctloop.hpp>

#include <algorithm>

namespace {

using namespace ctloop;
using namespace ctloop::rules;

template <class List> struct models_of;
template <class... Runtimes> struct models_of<boost::mp11::mp_list<Runtimes...>> {
  static constexpr const runtime_model* all[] = {&Runtimes::model...};
};

void for_each_rule(void (*check)(const listed_rule&, const recording&)) {
  static const std::vector<listed_rule> listed = list_rules();
  static std::map<std::string, std::map<std::string, recording>> by_subject;
  for (const listed_rule& rule : listed) {
    if (!by_subject.contains(rule.subject)) by_subject[rule.subject] = read_recordings(rule.subject);
    INFO("rule " << rule.name << " in scenarios/" << rule.subject << ".hpp");
    check(rule, by_subject[rule.subject][rule.name]);
  }
}

outputs orders_of(const outcome& found) {
  outputs orders;
  for (int order = 0; order < found.orders.size; ++order) {
    std::string output = std::to_string(found.orders[order].exit_status);
    for (int i = 0; i < found.orders[order].line_count; ++i) output += '|' + std::string(found.line(order, i));
    orders.insert(output);
  }
  return orders;
}

/// `browser` stands for both engines.
outputs recorded_on(const recording& recorded, const std::string& runtime) {
  outputs found;
  for (const auto& [engine, own] : recorded.by_engine)
    if (engine == runtime || (runtime == "browser" && !engine.starts_with("node")))
      found.insert(own.begin(), own.end());
  return found;
}

void check_engine(const listed_rule& rule, const outputs& real, const runtime_model& engine) {
  if (!rule.program) return;
  const outcome found = analyse(*rule.program, engine);
  const refusal_cause cause = found.refused.cause;
  const auto lacks = [&](api wanted) { return rule.needs.has(wanted) && !engine.apis.has(wanted); };
  if (lacks(api::node) || lacks(api::browser) || lacks(api::modules)) {
    CHECK(found.refused);
    CHECK(real.empty());
    return;
  }
  CHECK(!real.empty());
  if (cause == refusal_cause::needs_newer_version) {
    // The engine does lack it: the script failed there.
    for (const std::string& output : real) CHECK(output.starts_with('1'));
    return;
  }
  CHECK(std::string(explain(cause)).empty());
  const outputs orders = orders_of(found);
  CAPTURE(orders, real);
  CHECK(std::ranges::includes(orders, real));
  const bool races = rule.races_everywhere || std::ranges::count(rule.races_on, engine.name) != 0;
  CHECK((orders.size() > 1) == races);
}

void check_claim(const claim& claimed, const outputs& real) {
  std::string lines;
  for (const std::string& line : claimed.lines) lines += '|' + line;
  CAPTURE(lines, real);
  const auto fits = [&](const std::string& output) {
    const std::size_t end_of_status = std::min(output.find('|'), output.size());
    return claimed.kind == claim_kind::status ? output.substr(0, end_of_status) == std::to_string(claimed.status)
                                              : output.substr(end_of_status) == lines;
  };
  CHECK(std::ranges::any_of(real, fits));
  if (claimed.kind != claim_kind::sometimes && !claimed.runtime->is_steady) CHECK(std::ranges::all_of(real, fits));
}

} // namespace

TEST_CASE("each rule's JavaScript is still what was recorded") {
  for_each_rule([](const listed_rule& rule, const recording& recorded) {
    INFO("Record it again, as tests/rules/README.md says.\n" << rule.javascript);
    CHECK(rule.fingerprint == recorded.fingerprint);
  });
}

TEST_CASE("the model allows all that each engine printed, and one order only where the rule is a guarantee") {
  for_each_rule([](const listed_rule& rule, const recording& recorded) {
    for (const runtime_model* engine : models_of<recorded_runtimes>::all) {
      INFO("on " << engine->name);
      check_engine(rule, recorded_on(recorded, engine->name), *engine);
    }
  });
}

TEST_CASE("each rule has a claim, and a real engine printed its lines") {
  for_each_rule([](const listed_rule& rule, const recording& recorded) {
    CHECK(!rule.claims.empty());
    for (const claim& claimed : rule.claims) {
      INFO("on " << claimed.runtime->name);
      check_claim(claimed, recorded_on(recorded, claimed.runtime->name));
    }
  });
}
