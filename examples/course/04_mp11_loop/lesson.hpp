// Lesson 4: a tiny browser loop in MP11. It knows only timers of 0 ms.
#pragma once
#include "../03_queue/lesson.hpp"

namespace course::mp11_loop {

// [perform]
template <class Tasks, class Microtasks, class Output> struct state {};

template <class State, class Step> struct perform;
template <class T, class M, class O, label Text> struct perform<state<T, M, O>, console_log<Text>> {
  using type = state<T, M, push<O, console_log<Text>>>;
};
template <class T, class M, class O, class... Body> struct perform<state<T, M, O>, then<Body...>> {
  using type = state<T, push<M, script<Body...>>, O>;
};
template <class T, class M, class O, class... Body> struct perform<state<T, M, O>, set_timeout<0, Body...>> {
  using type = state<push<T, script<Body...>>, M, O>;
};

template <class State, class Step> using perform_t = typename perform<State, Step>::type;
template <class Callback, class State> using call = mp_fold<Callback, State, perform_t>;
// [/perform]

// [loop]
template <class State> struct loop;

// A microtask goes first, whatever tasks are waiting.
template <class T, class Next, class... Rest, class O>
struct loop<state<T, queue<Next, Rest...>, O>> : loop<call<Next, state<T, queue<Rest...>, O>>> {};

// With none left, one task runs.
template <class Next, class... Rest, class O>
struct loop<state<queue<Next, Rest...>, queue<>, O>> : loop<call<Next, state<queue<Rest...>, queue<>, O>>> {};

// With neither, the loop ends.
template <class O> struct loop<state<queue<>, queue<>, O>> {
  using type = O;
};
// [/loop]

// [prints]
template <class Script> using output = typename loop<state<queue<Script>, queue<>, queue<>>>::type;

template <class Script, label... Lines>
constexpr bool prints = std::is_same_v<output<Script>, queue<console_log<Lines>...>>;

static_assert(prints<two_timers, "script", "timer1", "promise1", "timer2", "promise2">);
// [/prints]

} // namespace course::mp11_loop
