// Each claim, true and false, and each result.
#include <ctloop/ctloop.hpp>

#include <boost/mp11/algorithm.hpp>

using namespace ctloop;
using namespace boost::mp11;

using a = console_log<"a">;
using b = console_log<"b">;
using ordered = script<set_timeout<0, b>, then<a>>;
using race = script<console_log<"first">, set_timeout<0, a>, set_immediate<b>>;
using endless = script<set_interval<10, a, then<b>>>;

// prints
static_assert(prints<script<>, browser> && prints<script<>, node<22>>);
static_assert(!prints<script<>, browser, "">);
static_assert(prints<script<console_log<"">, console_log<"你好">>, browser, "", "你好">);
static_assert(prints<ordered, browser, "a", "b">);
static_assert(!prints<ordered, browser, "b", "a">);
static_assert(!prints<ordered, browser, "a">);
static_assert(!prints<ordered, browser, "a", "b", "b">);
static_assert(!prints<ordered, browser, "a", "bb">);
static_assert(!prints<race, node<22>, "first", "a", "b">);
static_assert(prints<race, steady<node<22>>, "first", "a", "b">);

// may_print
static_assert(may_print<race, node<22>, "first", "a", "b"> && may_print<race, node<22>, "first", "b", "a">);
static_assert(!may_print<race, node<22>, "a", "first", "b">);
static_assert(!may_print<race, node<22>, "first", "b">);
static_assert(!may_print<race, steady<node<22>>, "first", "b", "a">);

// is_deterministic
static_assert(is_deterministic<ordered, node<22>> && !is_deterministic<race, node<22>>);

// starts_with
static_assert(starts_with<endless, browser, "a", "b", "a">);
static_assert(!starts_with<endless, browser, "a", "a">);
static_assert(starts_with<race, node<22>, "first"> && !starts_with<race, node<22>, "first", "a">);
static_assert(!starts_with<ordered, browser, "a", "b", "c">);

// always_before
static_assert(always_before<race, node<22>, "first", "b">);
static_assert(!always_before<race, node<22>, "a", "b"> && !always_before<race, node<22>, "b", "a">);
static_assert(!always_before<race, node<22>, "first", "never">);
static_assert(!always_before<race, node<22>, "never", "a">);

// exits_with
using racing_exit = script<set_timeout<0, process_exit<1>>, set_immediate<process_exit<2>>>;
static_assert(exits_with<ordered, node<22>, 0> && exits_with<script<throws<"x">>, node<22>, 1>);
static_assert(!exits_with<racing_exit, node<22>, 1> && !exits_with<racing_exit, node<22>, 2>);

// agree
static_assert(agree<ordered, browser, node<22>>);
static_assert(agree<race, node<10>, node<22>>);
static_assert(!agree<race, node<22>, steady<node<22>>> && !agree<race, steady<node<22>>, node<22>>);

// The twins
template <class Runtime> using race_is_settled = is_deterministic_t<race, Runtime>;
static_assert(mp_same<mp_filter<race_is_settled, mp_list<node<22>, textbook_node>>, mp_list<textbook_node>>::value);
static_assert(prints_t<ordered, browser, lines<"a", "b">>::value &&
              !prints_t<ordered, browser, lines<"b", "a">>::value);
static_assert(may_print_t<race, node<22>, lines<"first", "b", "a">>::value);
static_assert(starts_with_t<endless, browser, lines<"a", "b", "a">>::value);
static_assert(always_before_t<race, node<22>, line<"first">, line<"b">>::value);
static_assert(exits_with_t<ordered, node<22>, mp_int<0>>::value);
static_assert(agree_t<ordered, browser, node<22>>::value);

// Results
static_assert(output_v<ordered, browser>.size() == 2 && output_v<ordered, browser>[1] == "b");
static_assert(output_v<script<>, browser>.empty());
static_assert(mp_same<output_t<ordered, browser>, lines<"a", "b">>::value);
static_assert(first_lines_v<endless, browser, 3>.size() == 3 && first_lines_v<endless, browser, 3>[2] == "a");
static_assert(mp_same<orders_t<race, node<22>>, mp_list<lines<"first", "a", "b">, lines<"first", "b", "a">>>::value);
static_assert(orders_v<racing_exit, node<22>>[0].exit_status == 1 &&
              orders_v<racing_exit, node<22>>[1].exit_status == 2);
static_assert(reason_v<race, node<22>, 1> == "the clock did not tick before the loop started");
static_assert(reason_v<race, node<22>, 0> ==
              "the steady schedule: code takes no time, and everything comes when it is due");

/// The event that prints this line.
constexpr auto printing = [](array_view<trace_event> trace, int line) {
  for (const trace_event& event : trace)
    if (event.kind == trace_kind::printed && event.line == line) return event;
  return trace_event{};
};
static_assert(printing(trace_v<race, node<22>>, 1).in_phase == phase::timers);
static_assert(printing(trace_v<race, node<22>, 1>, 1).in_phase == phase::check);
static_assert(printing(trace_v<script<set_timeout<25, a>>, chromium>, 0).time == 25);

// Neither documented runtime prints the other's order.
using four_timers =
    script<set_timeout<0, console_log<"t1">>,
           set_timeout<0, console_log<"t2">, then<console_log<"p2">, then<console_log<"p3">>, console_log<"5">>,
                       set_timeout<0, console_log<"t4">>>,
           set_timeout<0, console_log<"t3">>, then<console_log<"p1">>>;
static_assert(may_print<four_timers, browser, "p1", "t1", "t2", "p2", "5", "p3", "t3", "t4">);
static_assert(!may_print<four_timers, browser, "p1", "t1", "t2", "t3", "p2", "5", "p3", "t4">);
static_assert(may_print<four_timers, textbook_node, "p1", "t1", "t2", "t3", "p2", "5", "p3", "t4">);
static_assert(!may_print<four_timers, textbook_node, "p1", "t1", "t2", "p2", "5", "p3", "t3", "t4">);
