// Lesson 6: the same loop in constexpr C++. It knows only timers of 0 ms.
#pragma once
#include "../02_type_lists/lesson.hpp"

namespace course::constexpr_loop {

// [lowering]
enum class kind : unsigned char { console_log, then, task };

struct node {
  kind what;
  int size;                // Of its whole tree.
  const node* const* body; // It ends with a null.
};

constexpr int size_with(const node* const* body) {
  int total = 1;
  for (; *body != nullptr; ++body) total += (*body)->size;
  return total;
}

template <class Step> struct lowered;
template <kind What, class... Body> struct lowered_as {
  static constexpr const node* body[] = {&lowered<Body>::value..., nullptr};
  static constexpr node value{What, size_with(body), body};
};

template <label Text> struct lowered<console_log<Text>> {
  static constexpr node value{kind::console_log, 1, nullptr};
};
template <class... Body> struct lowered<then<Body...>> : lowered_as<kind::then, Body...> {};
template <class... Body> struct lowered<set_timeout<0, Body...>> : lowered_as<kind::task, Body...> {};
template <class... Body> struct lowered<script<Body...>> : lowered_as<kind::task, Body...> {};
// [/lowering]

// [loop]
template <int Capacity> struct fifo {
  const node* items[Capacity]{};
  int first = 0;
  int end = 0;

  [[nodiscard]] constexpr int waiting() const { return end - first; }
  constexpr void push(const node* item) { items[end++] = item; }
  constexpr const node* pop() { return items[first++]; }
};

template <int Capacity> struct state {
  fifo<Capacity> tasks, microtasks, output;

  constexpr void call(const node* callback) {
    for (const node* const* step = callback->body; *step != nullptr; ++step) {
      switch ((*step)->what) {
      case kind::console_log: output.push(*step); break;
      case kind::then: microtasks.push(*step); break;
      case kind::task: tasks.push(*step); break;
      }
    }
  }
};

struct browser {
  static constexpr void run(auto& now) {
    while (now.tasks.waiting() > 0) {
      now.call(now.tasks.pop());
      while (now.microtasks.waiting() > 0) now.call(now.microtasks.pop());
    }
  }
};
// [/loop]

// [prints]
template <class Runtime, class Script, label... Lines> constexpr bool prints_on() {
  state<lowered<Script>::value.size> now;
  now.tasks.push(&lowered<Script>::value);
  Runtime::run(now);

  // Equal labels make one type, and so one node: comparing addresses compares the text.
  const node* const expected[] = {&lowered<console_log<Lines>>::value..., nullptr};
  for (const node* const* line = expected; *line != nullptr; ++line)
    if (now.output.waiting() == 0 || now.output.pop() != *line) return false;
  return now.output.waiting() == 0;
}

template <class Script, label... Lines> constexpr bool prints = prints_on<browser, Script, Lines...>();

static_assert(prints<two_timers, "script", "timer1", "promise1", "timer2", "promise2">);
// [/prints]

} // namespace course::constexpr_loop
