// Baseline: a task queue and a microtask queue, the way a Hana user would write them. Zero delays only.
#pragma once
#include "vocabulary.hpp"
#include <boost/hana/append.hpp>
#include <boost/hana/drop_front.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/front.hpp>
#include <boost/hana/is_empty.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>
namespace hana = boost::hana;

template <class Tasks, class Jobs, class Out> struct state {
  Tasks tasks;
  Jobs jobs;
  Out out;
};
template <class Tasks, class Jobs, class Out> state(Tasks, Jobs, Out) -> state<Tasks, Jobs, Out>;

struct perform {
  template <label L> constexpr auto operator()(auto s, console_log<L>) const {
    return state{s.tasks, s.jobs, hana::append(s.out, hana::type_c<console_log<L>>)};
  }
  template <class... Body> constexpr auto operator()(auto s, then<Body...>) const {
    return state{s.tasks, hana::append(s.jobs, script<Body...>{}), s.out};
  }
  template <class... Body> constexpr auto operator()(auto s, set_timeout<0, Body...>) const {
    return state{hana::append(s.tasks, script<Body...>{}), s.jobs, s.out};
  }
};

template <class... Body> constexpr auto call(auto s, script<Body...>) {
  return hana::fold_left(hana::tuple<Body...>{}, s, perform{});
}

constexpr auto loop(auto s) {
  if constexpr (!decltype(hana::is_empty(s.jobs))::value)
    return loop(call(state{s.tasks, hana::drop_front(s.jobs), s.out}, hana::front(s.jobs)));
  else if constexpr (!decltype(hana::is_empty(s.tasks))::value)
    return loop(call(state{hana::drop_front(s.tasks), s.jobs, s.out}, hana::front(s.tasks)));
  else
    return s.out;
}

template <class Script, class Runtime, label... Lines>
constexpr bool prints = decltype(loop(state{hana::tuple<Script>{}, hana::tuple<>{}, hana::tuple<>{}}) ==
                                 hana::tuple_t<console_log<Lines>...>)::value;
