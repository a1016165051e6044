// The regions are the snippets of docs/hana.md. Expected lines are those in examples/gallery/recordings/.
// [include]
#include <ctloop/hana.hpp>

#include <boost/hana/filter.hpp>
#include <boost/hana/functional/reverse_partial.hpp>
#include <boost/hana/transform.hpp>

using namespace ctloop;
namespace hana = boost::hana;
using namespace hana::literals;
// [/include]

#include <boost/hana/reverse.hpp>
#include <boost/hana/size.hpp>

namespace {

// [make]
constexpr auto say(auto text) { return make<console_log>(text); }

constexpr auto race = make<script>(make<set_timeout>(0_c, say(text_c<"timeout">)), //
                                   make<set_immediate>(say(text_c<"immediate">)));

static_assert(race ==
              hana::type_c<script<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>>>);
// [/make]

// [claims]
static_assert(claim<may_print_t>(race, node<22>{}, lines_c<"immediate", "timeout">));
static_assert(!claim<is_deterministic_t>(race, node<22>{}));
// [/claims]

// [family]
// The same two calls, made from the script and from the callback of a read.
constexpr auto places = hana::make_tuple(make<steps>(steps_of(race)), make<read_file>(steps_of(race)));
constexpr auto family = hana::transform(places, [](auto place) { return make<script>(place); });
constexpr auto settled = hana::filter(family, hana::reverse_partial(claim<is_deterministic_t>, node<22>{}));

static_assert(settled == hana::make_tuple(family[1_c]));
// [/family]

// [results]
static_assert(output_of(settled[0_c], node<22>{}) == lines_c<"immediate", "timeout">);
static_assert(orders_of(race, node<22>{}) ==
              hana::make_tuple(lines_c<"timeout", "immediate">, lines_c<"immediate", "timeout">));
// [/results]

// [by_runtime]
constexpr auto timer(auto number) {
  return make<set_timeout>(0_c, say(text_c<"timer"> + number), make<then>(say(text_c<"promise"> + number)));
}
constexpr auto two_timers = make<script>(timer(text_c<"1">), timer(text_c<"2">));
constexpr auto outputs = by_runtime(output_of, two_timers, hana::tuple_t<browser, steady<node<10>>>);

static_assert(outputs[hana::type_c<browser>] == lines_c<"timer1", "promise1", "timer2", "promise2">);
static_assert(outputs[hana::type_c<steady<node<10>>>] == lines_c<"timer1", "timer2", "promise1", "promise2">);
// [/by_runtime]

// [convert]
using race_t = from_hana<decltype(race)>;
static_assert(may_print<race_t, node<22>, "timeout", "immediate">);

constexpr auto every_engine = to_hana<recorded_runtimes>;
static_assert(every_engine[0_c] == hana::type_c<chromium>);
// [/convert]

template <class Expected> constexpr bool is(auto made) { return std::is_same_v<decltype(made), hana::type<Expected>>; }

constexpr auto a = text_c<"a">;
constexpr auto b = text_c<"b">;
using log_a = console_log<"a">;
using log_b = console_log<"b">;

// One of each shape that the vocabulary has.
static_assert(is<script<>>(make<script>()));
static_assert(is<es_module<log_a>>(make<es_module>(say(a))));
static_assert(is<await<>>(make<await>()));
static_assert(is<returns<argument>>(make<returns>(argument{})));
static_assert(is<resolved<value<"a">>>(make<resolved>(value<"a">{})));
static_assert(is<on_either<on_fulfilled<>, on_rejected<>>>(make<on_either>(make<on_fulfilled>(), make<on_rejected>())));
static_assert(is<chain<resolved<>, on_finally<>>>(make<chain>(make<resolved>(), make<on_finally>())));
static_assert(is<busy<5>>(make<busy>(5_c)));
static_assert(is<sleep_for<5>>(make<sleep_for>(hana::size_c<5>)));
static_assert(is<set_timeout<-1>>(make<set_timeout>(hana::int_c<-1>)));
static_assert(is<repeat<3, log_a, log_b>>(make<repeat>(3_c, say(a), say(b))));
static_assert(is<process_exit<2>>(make<process_exit>(std::integral_constant<int, 2>{})));
static_assert(is<post_task<task_priority::background, log_a>>(
    make<post_task>(std::integral_constant<task_priority, task_priority::background>{}, say(a))));
static_assert(is<log_value<"a">>(make<log_value>(a)));
static_assert(is<named<"a", set_timeout<1>>>(make<named>(a, make<set_timeout>(1_c))));
static_assert(is<define_async<"a", log_b>>(make<define_async>(a, say(b))));
static_assert(is<element<"a", "b">>(make<element>(a, b)));
static_assert(is<emitter_on<"a", "b", log_a>>(make<emitter_on>(a, b, say(a))));
static_assert(is<user_click<5, "a">>(make<user_click>(5_c, a)));
static_assert(is<steady<node<22>>>(make<steady>(make<node>(22_c))));

// Objects, types and tuples mix, and a tuple gives its items.
static_assert(is<then<log_a, log_b, log_a, log_b>>(make<then>(log_a{}, hana::make_tuple(say(b), log_a{}),
                                                              hana::make_tuple(), hana::type_c<log_b>)));
static_assert(is<script<log_b, log_a>>(make<script>(hana::reverse(steps_of(script<log_a, log_b>{})))));

// Text survives both ways.
static_assert(text_c<""> == hana::string_c<>);
static_assert(text_c<"ab"> == hana::string_c<'a', 'b'>);
static_assert(is<console_log<"起床">>(say(text_c<"起床">)));
static_assert(is<console_log<"a\0b">>(say(hana::string_c<'a', '\0', 'b'>)));
static_assert(std::is_same_v<from_hana<decltype(lines_c<"a", "">)>, lines<"a", "">>);
static_assert(std::is_same_v<from_hana<decltype(every_engine)>, recorded_runtimes>);
static_assert(std::is_same_v<from_hana<decltype(orders_of(race, node<22>{}))>, orders_t<race_t, node<22>>>);
static_assert(hana::size(output_of(script<>{}, browser{})) == hana::size_c<0>);

// Each kind of argument that a claim takes, with both answers.
constexpr auto after_a_read = settled[0_c];
static_assert(claim<prints_t>(after_a_read, node<22>{}, lines_c<"immediate", "timeout">));
static_assert(!claim<prints_t>(after_a_read, node<22>{}, lines_c<"timeout", "immediate">));
static_assert(claim<always_before_t>(after_a_read, node<22>{}, text_c<"immediate">, text_c<"timeout">));
static_assert(!claim<always_before_t>(race, node<22>{}, text_c<"immediate">, text_c<"timeout">));
static_assert(claim<exits_with_t>(race, node<22>{}, 0_c));
static_assert(!claim<exits_with_t>(race, node<22>{}, 1_c));
static_assert(!claim<agree_t>(two_timers, browser{}, steady<node<10>>{}));
static_assert(!by_runtime(claim<is_deterministic_t>, race, hana::make_tuple(node<22>{}))[hana::type_c<node<22>>]);

/// A scenario that is made from text and is no list.
template <label Text> struct opaque {
  static constexpr auto make_program() { return script<console_log<Text>>::make_program(); }
};
static_assert(output_of(make<opaque>(a), browser{}) == lines_c<"a">);

} // namespace
