// The language in constant evaluations, at the compilers' default limits. The expected lines are Node 22's.
#include <ctloop/js.hpp>

namespace {

using namespace ctloop;
using node22 = steady<node<22>>;

// None of these is a constant expression if it is simply computed.
static_assert(prints<js<"console.log([1 / 0, 0 / 0, 1e308 * 10, 1e308 + 1e308, 1e308 / 1e-9, 1 % 0, 5e-324 / 4, 5e-324 "
                        "* 0.1, 1e20 | 0].join())">,
                     node22, "Infinity,NaN,Infinity,Infinity,Infinity,NaN,0,0,1661992960">);

static_assert(prints<js<R"(
  class Queue extends Promise { #n = 1; *items() { yield* [this.#n, 2] } }
  async function* numbers() { try { yield* Queue.resolve().items() } finally { console.log('closed') } }
  ;(async () => { for await (const n of numbers()) { const { text = `n${n}` } = {}; console.log(text); break } })()
  Promise.all([1, { then: (ok) => ok(2) }]).then(([a, b]) => console.log(a + b))
)">,
                     node22, "n1", "3", "closed">);

// It takes several evaluations, and pauses deep inside the recursion.
static_assert(
    prints<js<"const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); console.log(fib(15))">, node22, "610">);

static_assert(prints<js<"var n = 0; for (var i = 0; i < 1e9; i++) n += 3; console.log(n)">, node22, "3000000000">);

// Long strings share their text.
static_assert(
    prints<js<"let s = 'x'.repeat(200); s = '(' + s + ')'; console.log('[' + s + ']' === '[' + s + ']', s.length)">,
           node22, "true 202">);

/// The parser's own limit must come before the compiler's limit on nested calls.
constexpr bool is_too_deep(text_view opener, text_view closer) {
  detail::buffer<char> source;
  for (int i = 0; i < 60; ++i) detail::append(source, opener);
  for (int i = 0; i < 60; ++i) detail::append(source, closer);
  return detail::js::compile(detail::view_of(source), {}).refused.cause == refusal_cause::too_large;
}
static_assert(is_too_deep("f(", ")") && is_too_deep("x={a:", "}") && is_too_deep("f(function(){", "})"));
static_assert(is_too_deep("x={m(){", "}}") && is_too_deep("x=class{m(){", "}}") && is_too_deep("for(x of y){", "}"));
static_assert(is_too_deep("`${", "}`") && is_too_deep("a?.(...", ")") && is_too_deep("(a=", ")=>1"));

} // namespace
