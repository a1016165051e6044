// The statements of random programs. Every loop is bounded, and no promise is left rejected and unhandled.
#pragma once
#include "value_grammar.hpp"

namespace js_random {

/// Every variable that an expression names exists here. Inner declarations shadow these.
inline constexpr const char* prelude = R"(const i = 0, sym = Symbol('s'), why = (e) => e instanceof Error ? e.name : e
let v = 1, n1 = 3, n2 = 0.25, s1 = 'ab', s2 = 'x y', a1 = [1, 'two', 3], a2 = [5, 4], o1 = { a: 1, b: 'B' }, o2 = { c: [0] }
const m1 = new Map([[1, 'one']]), t1 = new Set('ab')
function* count(n) { try { for (let k = 0; k < n; k++) yield k } finally { console.log('counted') } }
class Base { constructor(a) { this.a = a } describe(x) { return [this.a, x] } }
class Derived extends Base { constructor(a) { super(a); this.b = 2 } describe(x) { return super.describe(x).reverse() } }
)";

// clang-format off
inline const std::vector<rule> statement_rules = {
  {"guarded", {}, {"try { @statement; } catch (e) { console.log('caught', why(e)) }"}},
  {"block", {"@statement;"}, {"@statement; @statement;", "@statement; @jump; @statement;", "@guarded @statement;", "@statement; @jump;"}},
  {"statement",
   {"console.log(@value)", "console.log('at', @data, @data)", "console.log(n1, n2, s1, v)", "console.log(a1, o1)"},
   {"console.log(@value)", "console.log(@value, @value)", "console.log(@number, @number, @number)", "console.log(@string)",
    "console.log(@array)", "console.log(@object)", "console.log('%s|%d|%i|%f|%O|%%', @data, @data, @data, @data, @value, @value)",
    "n2 = @number", "s2 = @string", "a2 = @array", "o2 = @object", "a1.length = @small", "o1.self = [o1, @data]",
    "if (@boolean) { @block } else { @block }", "if (@value) { @block }",
    "for (let i = 0; i < 3; i++) { @loop_body }", "for (const v of @iterable) { @loop_body }",
    "for (let [v, n1 = @number] of [[1], [@data, 2]]) { @loop_body }", "for (const s1 in { ...@object }) { @loop_body }",
    "for (var k@id = 0; k@id < 2; k@id++) { const i = k@id; @loop_body }",
    "{ let k@id = 2; while (k@id--) { @loop_body } }", "{ let k@id = 0; do { @loop_body } while (++k@id < 2) }",
    "outer@id: for (const n2 of count(2)) for (let i = 0; i < 2; i++) try { if (@boolean) continue outer@id; if (@boolean) break outer@id; @loop_body } finally { @statement; }",
    "label@id: { @statement; if (@boolean) break label@id; @statement; }",
    "switch (@number & 3) { case 0: @statement; case 1: @statement; break; default: @statement; case @small: @jump; @statement; }",
    "try { @block } catch (e) { console.log(why(e)); @block }", "try { @block } finally { @block }",
    "try { @statement; throw @data } catch (v) { @jump; console.log(why(v)) } finally { @statement; }", "try { @block } catch { @block }",
    "{ let n1 = @number, a1 = @array; @block }", "{ @guarded const s2 = @string; @block }",
    "{ let [v, , n2 = @number, ...a2] = @iterable; console.log(v, n2, a2); @block }",
    "{ const { a: first = @data, [@key]: second, ...others } = @object; console.log(first, second, others) }",
    "{ const later = []; for (let i = 0; i < 2; i++) later.push(() => [i, @data]); console.log(later.map((f) => f())) }",
    "{ console.log(hoisted@id(@data), early@id); var early@id = @data; function hoisted@id(v) { @function_body } }",
    "@array.slice(0, 3).forEach((v, i) => { @function_body })", "new Map(@map).forEach((v, key) => { console.log(key); @function_body })",
    "{ const g = (function* (v) { @generator_body })(@data); console.log(g.next(), g.next(@data), g.return(@data), g.next()) }",
    "{ const g = (function* () { @generator_body })(); console.log(g.next()); console.log(g.throw(@data), [...g]) }",
    "{ class C extends Derived { get x() { @function_body } set x(v) { @function_body } static make(v) { return new this(v) } } const c = C.make(@data); c.x = @data; console.log(c.x, c, C) }",
    "~{ class C { #p = @data; q = @data; static r = @data; #m(v) { @function_body } run() { return [this.#p, this.#m(@data)] } } console.log(new C().run(), new C(), C) }",
    "{ function F(v) { this.v = v; @function_body } F.prototype.w = @data; const f = new F(@data); console.log(f, f.w, f instanceof F) }",
    "(async (v) => { @async_body })(@data).then((v) => console.log('done', v), (e) => console.log('failed', why(e)))",
    "(async () => { for await (const v of (async function* () { @async_generator_body })()) { console.log(v); if (@boolean) break } })().catch((e) => console.log(why(e)))",
    "Promise.resolve(@data).then((v) => { @function_body }).finally(() => { @function_body }).then(console.log, (e) => console.log(why(e)))",
    "Promise.all([@data, (async () => { @async_body })()]).then(console.log, (e) => console.log(why(e)))"}},
  // What a jump may be: anywhere, and in each kind of body.
  {"throw", {"if (@boolean) throw @data", "@statement"}},
  {"break", {"if (@boolean) break", "if (@boolean) continue"}},
  {"return", {"if (@boolean) return @data"}},
  {"yield", {"yield @data", "console.log('sent', yield @data)", "yield* @iterable"}},
  {"await", {"await @data", "console.log('awaited', await Promise.resolve(@data))", "await { then(ok) { ok(@number) } }",
             "try { await Promise.reject(@data) } catch (e) { console.log(why(e)) }"}},
};
// clang-format on

} // namespace js_random
