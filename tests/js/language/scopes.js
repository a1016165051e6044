const log = (...parts) => console.log(parts.map(String).join(' '));
const attempt = (f) => { try { return f(); } catch (e) { return e.name + ': ' + e.message; } };

log(typeof hoisted, early, attempt(() => later), attempt(() => typeof later), attempt(() => missing), typeof missing);
function hoisted() {}
var early = 1;
let later = 2;
log(attempt(() => { const c = 1; c = 2; }), attempt(() => { x = 1; let x; }), attempt(() => { for (const a of a); }));

const closures = [];
for (let i = 0; i < 3; i++) closures.push(() => i);
for (var j = 0; j < 2; j++) closures.push(() => j);
for (const k of [7, 8]) closures.push(() => k);
for (const k in { p: 1, q: 1 }) closures.push(() => k);
for (let i = 0, first = () => i; i < 2; i++) closures.push(first, () => i++);
for (let n = 0; n < 2; n++) { let fresh; closures.push(() => fresh); fresh = fresh ? 'stale' : n; }
for (const f of closures) log(f());

function blocks() {
  const before = typeof inner;
  { log(inner()); function inner() { return 'inner'; } }
  let shadow = 'outer';
  { function shadow() {} }
  if (false) { function never() {} }
  return [before, typeof inner, shadow, typeof never];
}
log(blocks(), (function () { 'use strict'; { function hidden() {} } return typeof hidden; })());

function twice() { return 1; }
function twice() { return 2; }
log(twice(), (function (a) { var a; return a; })(3), (function (a) { function a() {} return typeof a; })(3));
log((function self() { self = 1; return typeof self; })(), attempt(function self() { 'use strict'; self = 1; }));
log((function self() { var self = 5; return self; })());

const outer = 'outer';
log((function (a = outer, b = () => a) { var outer = 'body'; a += '!'; return [a, b(), outer]; })());
log(attempt(() => ((a = b, b) => a)()));
try { throw 1; } catch (e) { var e = 2; log(e); }
log(e);

const counter = () => { let n = 0; return () => () => () => ++n; };
const deep = counter();
log(deep()()(), deep()()(), counter()()()());
implicit = 'global';
log(implicit, globalThis.implicit, attempt(() => { 'use strict'; undeclared = 1; }));
switch (1) { case 0: let inCase; case 1: log(attempt(() => inCase)); }
var let_ = 1, async = 2, of = 3, get = 4, yield = 5, await = 6, 名字 = 7, $_ñ = 8;
log(let_ + async + of + get + yield + await + 名字 + $_ñ)
