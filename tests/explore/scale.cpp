// Scenarios that take many constant evaluations, at the compilers' default limits.
#include <ctloop/ctloop.hpp>

#include <boost/mp11/algorithm.hpp>

using namespace ctloop;
using namespace boost::mp11;

template <int Number>
inline constexpr char digits[] = {'0' + Number / 100, '0' + Number / 10 % 10, '0' + Number % 10, '\0'};
template <class Index> using log_index = console_log<digits<Index::value>>;

/// `Step<Index>` for each index below `Count`, after a line that takes Node's slow first console.log.
template <int Count, template <class> class Step>
using script_of = mp_push_front<mp_rename<mp_transform<Step, mp_iota_c<Count>>, script>, console_log<"start">>;

template <class Index> using spaced_timer = set_timeout<20 * Index::value, log_index<Index>>;
static_assert(is_deterministic<script_of<200, spaced_timer>, node<22>>);

template <class Index> using timer_with_promise = set_timeout<0, log_index<Index>, then<console_log<"job">>>;
static_assert(is_deterministic<script_of<100, timer_with_promise>, node<22>>);

template <class Index>
using spaced_race =
    set_timeout<100 * Index::value, set_timeout<2, console_log<"two">>, set_timeout<1, console_log<"one">>>;
static_assert(orders_v<script_of<6, spaced_race>, node<22>>.size() == 64);

using five_thousand_callbacks = script<repeat<2500, set_timeout<0, console_log<"timer">, then<console_log<"job">>>>>;
constexpr auto long_output = output_v<five_thousand_callbacks, steady<browser>>;
static_assert(long_output.size() == 5000 && long_output[4998] == "timer" && long_output[4999] == "job");
