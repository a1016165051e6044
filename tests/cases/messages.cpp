// What the compiler says about JavaScript that it cannot judge. Each stands under `!`, so it is no false claim.
// max-lines: 50
// reject: maximum
#include <ctloop/js.hpp>

using namespace ctloop;

#if defined(CASE_syntax_error)
// expect: this is not valid JavaScript
// expect-label: line 2, column 12
// expect-label: this ( is never closed
static_assert(!prints<js<"let a = 1\nconsole.log(a;">, browser>);

#elif defined(CASE_full_width_punctuation)
// expect-label: line 1, column 12
// expect-label: : type its ASCII form
static_assert(!prints<js<"console.log（1)">, browser>);

#elif defined(CASE_unmodelled_syntax)
// expect: this is not modelled
// expect-label: line 1, column 9
// expect-label: regular expressions
static_assert(!is_deterministic<js<"let r = /a/">, node<22>>);

#elif defined(CASE_unmodelled_global_under_catch)
// expect: this is not modelled
// expect-label: line 2, column 17
// expect-label: fetch
using swallows = js<"Promise.resolve()\n    .then(() => fetch('x')).catch(() => console.log('caught'))">;
static_assert(!prints<swallows, browser, "caught">);

#elif defined(CASE_clock_value_in_a_result)
// expect-label: line 1, column 9
// expect-label: this use of an exact clock value
static_assert(!output_v<js_module<"console.log(Date.now())">, node<22>>.empty());

#elif defined(CASE_starving)
// expect: starves the rest of the loop
// expect-label: nextTick
static_assert(!prints<js<"(function again() { process.nextTick(again) })()">, node<22>>);
#endif
