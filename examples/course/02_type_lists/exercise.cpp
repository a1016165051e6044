// Remove the timers from a script, and count the lines that a step prints, however deep they stand.
#include "lesson.hpp"
using namespace course;

// Your turn: one MP11 algorithm does it.
template <class Script> using without_timers = Script;

template <class Step> constexpr int line_count = 0;
template <label Text> constexpr int line_count<console_log<Text>> = 1;
// Your turn: add cases for script, then and set_timeout. (0 + ... + f<Steps>) adds up a pack.

// The checks
static_assert(std::is_same_v<without_timers<two_timers>, script<console_log<"script">>>);
static_assert(line_count<then<console_log<"a">, then<>, then<console_log<"b">>>> == 2);
static_assert(line_count<two_timers> == 5);
