// Baseline: a task queue and a microtask queue, the way an MP11 user would write them. Zero delays only.
#pragma once
#include "vocabulary.hpp"
#include <boost/mp11/algorithm.hpp>
using namespace boost::mp11;

template <class Tasks, class Jobs, class Out> struct state {};

template <class State, class Step> struct perform;
template <class T, class J, class O, label L> struct perform<state<T, J, O>, console_log<L>> {
  using type = state<T, J, mp_push_back<O, console_log<L>>>;
};
template <class T, class J, class O, class... Body> struct perform<state<T, J, O>, then<Body...>> {
  using type = state<T, mp_push_back<J, mp_list<Body...>>, O>;
};
template <class T, class J, class O, class... Body> struct perform<state<T, J, O>, set_timeout<0, Body...>> {
  using type = state<mp_push_back<T, mp_list<Body...>>, J, O>;
};
template <class State, class Step> using perform_t = typename perform<State, Step>::type;

template <class State> struct loop;
template <class O> struct loop<state<mp_list<>, mp_list<>, O>> {
  using type = O;
};
template <class Task, class... Rest, class O>
struct loop<state<mp_list<Task, Rest...>, mp_list<>, O>>
    : loop<mp_fold<Task, state<mp_list<Rest...>, mp_list<>, O>, perform_t>> {};
template <class T, class Job, class... Rest, class O>
struct loop<state<T, mp_list<Job, Rest...>, O>> : loop<mp_fold<Job, state<T, mp_list<Rest...>, O>, perform_t>> {};

template <class Script>
using output = typename loop<state<mp_list<mp_rename<Script, mp_list>>, mp_list<>, mp_list<>>>::type;
template <class Script, class Runtime, label... Lines>
constexpr bool prints = mp_same<output<Script>, mp_list<console_log<Lines>...>>::value;
