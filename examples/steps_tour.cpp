// The steps that are more than one JavaScript call: names, functions, values, and lists built with MP11.
#include <ctloop/ctloop.hpp>

#include <boost/mp11/algorithm.hpp>

using namespace ctloop;
// clang-format off

// [names]
using three_beats = script<
    named<"pulse", set_interval<10, console_log<"beat">, on_run<3, clear_interval<"pulse">>>>>;

static_assert(prints<three_beats, browser, "beat", "beat", "beat">);

using three_ticks = script<
    then<console_log<"promise">>,
    define<"again", next_tick<console_log<"tick">, before_run<3, call<"again">>>>,
    call<"again">>;

static_assert(prints<three_ticks, node<22>, "tick", "tick", "tick", "promise">);
// [/names]

// [values]
using recovery = script<
    chain<rejected<"boom">,
          on_fulfilled<console_log<"skipped">>,
          on_rejected<log_value<"caught">, returns<value<"spare">>>,
          on_fulfilled<log_value<"got">>>>;

static_assert(prints<recovery, browser, "caught boom", "got spare">);
// [/values]

// [async]
using interview = script<
    define_async<"async1", console_log<"async1 start">, await<call<"async2">>, console_log<"async1 end">>,
    define_async<"async2", console_log<"async2">>,
    call<"async1">,
    then<console_log<"promise">>>;

static_assert(prints<interview, node<12>, "async1 start", "async2", "async1 end", "promise">);
static_assert(prints<interview, node<11>, "async1 start", "async2", "promise", "async1 end">);
// [/async]

// [mp11]
using namespace boost::mp11;
using letters = script<console_log<"a">, console_log<"b">>;

// Each line in a tick of its own, after the same lines in reverse.
using echoed = mp_append<mp_transform<next_tick, letters>, mp_reverse<letters>>;
static_assert(prints<echoed, node<22>, "b", "a", "a", "b">);

// `steps` carries a list into a step that also takes a number or a name.
using delayed = script<set_timeout<10, mp_rename<letters, steps>>, console_log<"first">>;
static_assert(prints<delayed, browser, "first", "a", "b">);

// Claims have twins that take only types.
template <class Runtime> using awaits_quickly =
    prints_t<interview, Runtime, lines<"async1 start", "async2", "async1 end", "promise">>;
static_assert(mp_count_if<mp_list<node<10>, node<11>, node<12>, chromium>, awaits_quickly>::value == 2);
// [/mp11]
