// Lesson 2: type lists.
#pragma once
#include "../01_strings/lesson.hpp"

#include <boost/mp11/algorithm.hpp>

namespace course {

using namespace boost::mp11;

// [vocabulary]
template <class... Steps> struct script {};
template <class... Steps> struct then {};
template <int Ms, class... Steps> struct set_timeout {};

// clang-format off
using two_timers = script<
    set_timeout<0, console_log<"timer1">, then<console_log<"promise1">>>,
    set_timeout<0, console_log<"timer2">, then<console_log<"promise2">>>,
    console_log<"script">>;
// clang-format on
// [/vocabulary]

// [algorithms]
static_assert(mp_size<two_timers>::value == 3);
static_assert(std::is_same_v<mp_back<two_timers>, console_log<"script">>);
static_assert(std::is_same_v<mp_transform<then, script<console_log<"a">, console_log<"b">>>,
                             script<then<console_log<"a">>, then<console_log<"b">>>>);
// [/algorithms]

// [matching]
template <class Step> struct is_timer : mp_false {};
template <int Ms, class... Body> struct is_timer<set_timeout<Ms, Body...>> : mp_true {};

static_assert(mp_count_if<two_timers, is_timer>::value == 2);
// [/matching]

} // namespace course
