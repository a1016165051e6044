// Write Node 10's loop. It runs all the tasks that were waiting when a batch began, and only then the microtasks.
#include "lesson.hpp"
using namespace course;

struct node_10 {
  static constexpr void run(auto& now) {
    while (now.tasks.waiting() > 0) {
      for (int batch = now.tasks.waiting(); batch > 0; --batch) now.call(now.tasks.pop());
      while (now.microtasks.waiting() > 0) now.call(now.microtasks.pop());
    }
  }
};

// The checks
using constexpr_loop::prints_on;

// clang-format off
using four_timers = script<
    set_timeout<0, console_log<"setTimeout1">>,
    set_timeout<0, console_log<"setTimeout2">,
                   then<console_log<"promise2">, then<console_log<"promise3">>, console_log<"5">>,
                   set_timeout<0, console_log<"setTimeout4">>>,
    set_timeout<0, console_log<"setTimeout3">>,
    then<console_log<"promise1">>>;

static_assert(prints_on<node_10, two_timers, "script", "timer1", "timer2", "promise1", "promise2">());
static_assert(prints_on<node_10, four_timers,
    "promise1", "setTimeout1", "setTimeout2", "setTimeout3", "promise2", "5", "promise3", "setTimeout4">());
