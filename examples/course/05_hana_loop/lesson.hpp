// Lesson 5: the same loop in Hana. It knows only timers of 0 ms.
#pragma once
#include "../02_type_lists/lesson.hpp"

#include <boost/hana/append.hpp>
#include <boost/hana/drop_front.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/front.hpp>
#include <boost/hana/is_empty.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>

namespace hana = boost::hana;

namespace course::hana_loop {

// [perform]
template <class Tasks, class Microtasks, class Output> struct state {
  Tasks tasks;
  Microtasks microtasks;
  Output output;
};
template <class T, class M, class O> state(T, M, O) -> state<T, M, O>;

template <label Text> constexpr auto perform(auto now, console_log<Text> /*step*/) {
  return state{now.tasks, now.microtasks, hana::append(now.output, hana::type_c<console_log<Text>>)};
}
template <class... Body> constexpr auto perform(auto now, then<Body...> /*step*/) {
  return state{now.tasks, hana::append(now.microtasks, script<Body...>{}), now.output};
}
template <class... Body> constexpr auto perform(auto now, set_timeout<0, Body...> /*step*/) {
  return state{hana::append(now.tasks, script<Body...>{}), now.microtasks, now.output};
}

template <class... Body> constexpr auto call(script<Body...> /*callback*/, auto start) {
  return hana::fold_left(hana::tuple<Body...>{}, start, [](auto now, auto step) { return perform(now, step); });
}
// [/perform]

// [loop]
constexpr auto loop(auto now) {
  if constexpr (!decltype(hana::is_empty(now.microtasks))::value) {
    return loop(call(hana::front(now.microtasks), state{now.tasks, hana::drop_front(now.microtasks), now.output}));
  } else if constexpr (!decltype(hana::is_empty(now.tasks))::value) {
    return loop(call(hana::front(now.tasks), state{hana::drop_front(now.tasks), now.microtasks, now.output}));
  } else {
    return now.output;
  }
}

constexpr auto output(auto code) { return loop(state{hana::make_tuple(code), hana::make_tuple(), hana::make_tuple()}); }

template <class Script, label... Lines>
constexpr bool prints = decltype(output(Script{}) == hana::tuple_t<console_log<Lines>...>)::value;

static_assert(prints<two_timers, "script", "timer1", "promise1", "timer2", "promise2">);
// [/loop]

} // namespace course::hana_loop
