// Remove the timers from a script, and count the lines that a step prints, however deep they stand.
#include "lesson.hpp"
using namespace course;

template <class Script> using without_timers = mp_remove_if<Script, is_timer>;

template <class Step> constexpr int line_count = 0;
template <label Text> constexpr int line_count<console_log<Text>> = 1;
template <class... Steps> constexpr int line_count<script<Steps...>> = (0 + ... + line_count<Steps>);
template <class... Steps> constexpr int line_count<then<Steps...>> = (0 + ... + line_count<Steps>);
template <int Ms, class... Steps> constexpr int line_count<set_timeout<Ms, Steps...>> = (0 + ... + line_count<Steps>);

// The checks
static_assert(std::is_same_v<without_timers<two_timers>, script<console_log<"script">>>);
static_assert(line_count<then<console_log<"a">, then<>, then<console_log<"b">>>> == 2);
static_assert(line_count<two_timers> == 5);
