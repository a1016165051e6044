// The search over schedules: which scenarios are races, and that it finds just what a brute-force search does.
#include "brute_force.hpp"

#include <conformance/generator/generator.hpp>
#include <support/catch.hpp>

#include <boost/mp11/algorithm.hpp>

#include <random>

using namespace ctloop;

namespace {

using a = console_log<"a">;
using b = console_log<"b">;

using timeout_or_immediate = script<set_timeout<0, a>, set_immediate<b>>;
using adjacent_delays = script<set_timeout<2, a>, set_timeout<1, b>>;
using frame_or_timer = script<request_animation_frame<a>, set_timeout<0, b>>;
using inside_a_read = script<read_file<set_timeout<0, a>, set_immediate<b>>>;
using distant_delays = script<set_timeout<10, a>, set_timeout<0, b>>;
using ticks_and_promises = script<then<a, next_tick<console_log<"c">>>, next_tick<b>>;
using four_timers = script<set_timeout<0, console_log<"t1">>,
                           set_timeout<0, console_log<"t2">, then<console_log<"p2">, then<console_log<"p3">>>,
                                       set_timeout<0, console_log<"t4">>>,
                           set_timeout<0, console_log<"t3">>, then<console_log<"p1">>>;

/// The same search runs in the compiler and in the program.
template <class Scenario, class Runtime> void check_orders(const order_set& expected) {
  CHECK(orders_of(analyse(Scenario::make_program(), Runtime::model)) == expected);
  order_set compiled;
  for (const order_view& order : orders_v<Scenario, Runtime>) {
    std::string text;
    for (const text_view line : order.lines) text += std::string(line) + ' ';
    compiled.insert(text + std::to_string(order.exit_status));
  }
  CHECK(compiled == expected);
}

template <class Scenario, class Runtime> std::string reason_for_second_order() {
  const auto program = Scenario::make_program();
  const replayed second = replay_order(program, Runtime::model, analyse(program, Runtime::model), 1);
  return {second.reason.begin(), second.reason.end()};
}

using conformance::operation;
using conformance::step_tree;

/// A few callbacks from the sources that race.
step_tree small_scenario(std::mt19937& random, bool is_node) {
  using enum operation;
  const std::vector<operation> sources =
      is_node ? std::vector{set_timeout, set_timeout, set_immediate, then, stat_file, io_event, close_callback}
              : std::vector{set_timeout, set_timeout, request_animation_frame, then, request_idle_callback, io_event};
  step_tree scenario{script};
  for (int index = 0, count = 2 + static_cast<int>(random() % 3); index < count; ++index) {
    step_tree& parent = index > 0 && random() % 3 == 0 ? scenario.children.back() : scenario;
    if (random() % 6 == 0) parent.children.push_back({busy, {}, "", 2});
    const operation source = sources[random() % sources.size()];
    const long long delay = source == set_timeout || source == io_event ? static_cast<long long>(random() % 4) : 0;
    parent.children.push_back({source, {{console_log, {}, std::to_string(index)}}, "", delay});
  }
  return scenario;
}

/// Puts a scenario's callbacks in one line, as far as that goes.
step_tree with_one_delay(step_tree tree) {
  if (tree.op == operation::set_immediate) tree.op = operation::set_timeout;
  if (tree.op == operation::set_timeout || tree.op == operation::sleep_for) tree.number = 5;
  for (step_tree& child : tree.children) child = with_one_delay(child);
  return tree;
}

/// Each millisecond of slack multiplies the schedules.
runtime_model with_little_slack(runtime_model model) {
  slack& allowed = model.allowed_slack;
  allowed.between_sleeps = allowed.first_log = allowed.start_up = allowed.pool_job = allowed.outside_event = 1;
  allowed.frame = allowed.idle_period = 2;
  allowed.frame_among_tasks = 3;
  return model;
}

} // namespace

TEST_CASE("a race has both of its orders") {
  const order_set both{"a b 0", "b a 0"};
  check_orders<timeout_or_immediate, node<22>>(both);
  check_orders<timeout_or_immediate, node<10>>(both);
  check_orders<adjacent_delays, node<22>>(both);
  check_orders<frame_or_timer, browser>(both);
}

TEST_CASE("what only looks like a race has one order") {
  check_orders<inside_a_read, node<22>>({"b a 0"});
  check_orders<distant_delays, node<22>>({"b a 0"});
  check_orders<distant_delays, browser>({"b a 0"});
  check_orders<ticks_and_promises, node<22>>({"b a c 0"});
  boost::mp11::mp_for_each<boost::mp11::mp_list<browser, node<11>, node<20>, node<26>>>(
      []<class Runtime>(Runtime) { check_orders<four_timers, Runtime>({"p1 t1 t2 p2 p3 t3 t4 0"}); });
}

TEST_CASE("more slack turns distant delays into a race") {
  check_orders<distant_delays, with_slack<node<22>, 10>>({"a b 0", "b a 0"});
}

TEST_CASE("an order has its reason in words") {
  CHECK(reason_for_second_order<adjacent_delays, node<22>>() ==
        "the clock ticked between the first and the second setTimeout");
  CHECK(reason_for_second_order<timeout_or_immediate, node<22>>() == "the clock did not tick before the loop started");
  CHECK(reason_for_second_order<frame_or_timer, chromium>() == "the frame came early");
}

TEST_CASE("a wait that spins ends") {
  using spin =
      script<define<"spin", set_immediate<call<"spin">>>, call<"spin">, set_timeout<60'000, a, process_exit<3>>>;
  check_orders<spin, node<22>>({"a 3"});
}

TEST_CASE("a long line of equal callbacks is not taken for an endless one") {
  const auto lines_of = []<class... Steps>(script<Steps...> scenario, const runtime_model& model) {
    const outcome found = analyse(scenario.make_program(), model);
    return found.refused ? -1 : found.orders[0].line_count;
  };
  using rejections = repeat<100, rejected<"x">>;
  CHECK(lines_of(script<process_on<"unhandledRejection", a>, rejections>{}, node<22>::model) == 100);
  CHECK(lines_of(script<add_event_listener<"window", "unhandledrejection", a>, rejections>{}, browser::model) == 100);
  CHECK(lines_of(script<repeat<100, process_on<"exit", a>>>{}, node<22>::model) == 100);
  CHECK(lines_of(script<repeat<100, add_event_listener<"window", "message", a>>, window_post_message<>>{},
                 browser::model) == 100);
}

TEST_CASE("a scenario is endless only if its state really repeats") {
  const auto cause = []<class... Steps>(script<Steps...> scenario, const runtime_model& model) {
    return analyse(scenario.make_program(), model).refused.cause;
  };
  const runtime_model model = GENERATE(steady<node<10>>::model, steady<node<22>>::model, steady<firefox>::model);
  using long_chain = script<named<"p", resolved<>>, repeat<50, named<"p", chain<promise<"p">, on_fulfilled<>>>>>;
  CHECK(cause(long_chain{}, model) == refusal_cause::none);
  CHECK(cause(script<set_interval<100, a>, set_interval<200, b>>{}, model) == refusal_cause::endless);
}

TEST_CASE("where the steady run says that timing cannot matter, a search agrees") {
  const runtime_model model = GENERATE(node<10>::model, node<11>::model, node<22>::model, browser::model);
  const auto check = [&]<class Loop>(const detail::step_program& program) {
    detail::steady_run<detail::step_interpreter, Loop> steady(program, model, {});
    const outcome first = detail::run_to_end(steady);
    if (first.refused || first.needs_search) return 0;
    detail::search<detail::step_interpreter, Loop> forced(program, model, {});
    forced.begin_with(first);
    CHECK(orders_of(detail::run_to_end(forced)) == orders_of(first));
    return 1;
  };
  int checked = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    INFO(model.name << ", seed " << seed);
    const conformance::lowered_tree scenario(
        with_one_delay(conformance::random_scenario(model, conformance::pace::racy, seed)));
    checked += model.is_node() ? check.operator()<detail::node_loop>(scenario.program())
                               : check.operator()<detail::browser_loop>(scenario.program());
  }
  CHECK(checked >= 5);
}

TEST_CASE("a search past its budget is refused, unless the claim is settled") {
  const auto program = script<repeat<6, set_timeout<1, a>, set_timeout<2, b>>>::make_program();
  inquiry asked;
  asked.run.limit.orders = 2;
  CHECK(analyse(program, node<22>::model, asked).refused.cause == refusal_cause::too_many_schedules);
  asked.goal = search_goal::any_difference;
  CHECK(!analyse(program, node<22>::model, asked).refused);
}

TEST_CASE("plain enumeration of the schedule's choices settles small questions") {
  CHECK(brute_force(timeout_or_immediate::make_program(), with_little_slack(node<22>::model), 100'000) ==
        order_set{"a b 0", "b a 0"});
  CHECK(brute_force(four_timers::make_program(), browser::model, 100'000) == order_set{"p1 t1 t2 p2 p3 t3 t4 0"});
}

TEST_CASE("the search finds what brute force finds, and each order replays") {
  const runtime_model model = with_little_slack(GENERATE(node<10>::model, node<22>::model, browser::model));
  std::mt19937 random(1); // NOLINT(cert-msc51-cpp): the same cases each time
  int races = 0;
  for (int compared = 0; compared < 60;) {
    const conformance::lowered_tree scenario(small_scenario(random, model.is_node()));
    std::optional<order_set> expected = brute_force(scenario.program(), model, 2'000);
    if (!expected) continue;
    INFO(model.name << ", case " << ++compared);
    const outcome found = analyse(scenario.program(), model);
    REQUIRE(!found.refused);
    // The steady schedule does not keep to so little slack: its frames take 16 ms.
    expected->insert(order_text(analyse(scenario.program(), detail::held_steady(model)), 0));
    CHECK(orders_of(found) == *expected);
    for (int order = 0; order < found.orders.size; ++order)
      CHECK(order_text(replay_order(scenario.program(), model, found, order).run, 0) == order_text(found, order));
    races += found.orders.size > 1 ? 1 : 0;
  }
  CHECK(races >= 15);
}
