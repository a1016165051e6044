// What the types refuse, the values refuse too, also where a false claim would pass unseen.
#include <ctloop/hana.hpp>

#include <boost/hana/filter.hpp>
#include <boost/hana/functional/reverse_partial.hpp>

using namespace ctloop;
namespace hana = boost::hana;

#if defined(CASE_filter_by_a_refused_claim)
// expect: browsers do not have this Node API
constexpr auto kept =
    hana::filter(hana::make_tuple(script<next_tick<>>{}), hana::reverse_partial(claim<is_deterministic_t>, browser{}));
#elif defined(CASE_output_of_a_race)
// expect: the scenario is a race
constexpr auto output =
    output_of(script<set_timeout<0, console_log<"a">>, set_immediate<console_log<"b">>>{}, node<22>{});
#elif defined(CASE_text_in_place_of_a_step)
// expect: this is not a step
static_assert(!claim<prints_t>(make<script>(text_c<"a">), browser{}, lines_c<>));
#endif
