// Each claim and result, on one race.
#include <ctloop/ctloop.hpp>
using namespace ctloop;

// [claims]
using race =
    script<console_log<"start">, set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>>;

static_assert(!is_deterministic<race, node<22>>);
static_assert(may_print<race, node<22>, "start", "immediate", "timeout">);
static_assert(prints<race, steady<node<22>>, "start", "timeout", "immediate">);
static_assert(always_before<race, node<22>, "start", "timeout">);
static_assert(exits_with<race, node<22>, 0>);
static_assert(agree<race, node<10>, node<22>>);

using clock_face = script<set_interval<1000, console_log<"tick">>>;
static_assert(starts_with<clock_face, browser, "tick", "tick", "tick">);
// [/claims]

// [results]
static_assert(output_v<race, steady<node<22>>>[1] == "timeout");
static_assert(orders_v<race, node<22>>.size() == 2);
static_assert(orders_v<race, node<22>>[1].lines[1] == "immediate");
static_assert(reason_v<race, node<22>, 1> == "the clock did not tick before the loop started");
// [/results]

// [twins]
#include <boost/mp11/algorithm.hpp>

template <class Runtime> using is_settled = is_deterministic_t<race, Runtime>;
static_assert(boost::mp11::mp_none_of<boost::mp11::mp_list<node<10>, node<22>>, is_settled>::value);
static_assert(prints_t<race, textbook_node, lines<"start", "timeout", "immediate">>::value);
// [/twins]
