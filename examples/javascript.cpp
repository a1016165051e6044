// JavaScript text as a scenario.
// [claims]
#include <ctloop/js.hpp>
using namespace ctloop;

using puzzle = js<R"(
  for (var i = 0; i < 2; i++) setTimeout(() => console.log('timer', i))
  Promise.resolve().then(() => console.log('job'))
)">;
static_assert(prints<puzzle, browser, "job", "timer 2", "timer 2">);

using entry = js_module<R"(
  process.nextTick(() => console.log('tick'))
  queueMicrotask(() => console.log('job'))
)">;
static_assert(prints<entry, node<22>, "job", "tick">);
// [/claims]

#include <ctloop/print.hpp>

#include <iostream>

int main() {
  print_side_by_side<puzzle, browser, node<22>>(std::cout);
  std::cout << '\n';
  print_trace<entry, node<22>>(std::cout);
}
