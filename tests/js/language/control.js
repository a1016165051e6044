const log = (...parts) => console.log(parts.map(String).join(' '));

outer: for (let i = 0; i < 3; i++) {
  for (const j of [0, 1, 2]) {
    try {
      if (j === 1) continue outer;
      if (i === 2) break outer;
      log('body', i, j);
    } finally { log('finally', i, j); }
  }
}
block: { log('in'); if (log) break block; log('never'); }
let n = 0;
do { if (++n === 2) continue; log('do', n); } while (n < 3) log('after');
while (true) { try { break; } catch {} }
for (;;) { try { throw 1; } finally { break; } }

for (const x of [1, 2, 3, '1', 9]) {
  let path = '';
  switch (x) {
    case 1: path += 'a';
    default: path += 'd';
    case 2: path += 'b'; break;
    case 3: continue;
  }
  log(x, path);
}
switch (0) {}
switch (0) { default: log('only default'); }

log((() => { try { return 'try'; } finally { log('cleanup'); } })());
log((() => { try { return 'try'; } finally { return 'finally'; } })());
log((() => { try { throw 'e'; } catch (e) { return 'catch ' + e; } finally { log('last'); } })());
log((() => { try { return 1; } finally { a: try { return 2; } finally { break a; } } })());
try { try { throw 'first'; } finally { log('passing'); } } catch (e) { log(e); }
try { try { throw 'first'; } catch (e) { throw e + ' again'; } } catch (e) { log(e); }
try { log(1 + [2, (() => { throw { code: 5 }; })()]); } catch ({ code }) { log(code); }

function watched(name, onReturn = () => ({})) {
  let i = 0;
  return { [Symbol.iterator]() { return this; }, next: () => ({ value: i, done: i++ > 2 }), return() { log('closed', name); return onReturn(); } };
}
for (const x of watched('break')) break;
for (const x of watched('never')) continue;
(() => { for (const a of watched('outer')) for (const b of watched('inner')) return; })();
try { for (const x of watched('throw', () => { throw 'lost'; })) throw 'kept'; } catch (e) { log(e); }
try { for (const x of watched('break', () => { throw 'seen'; })) break; } catch (e) { log(e); }
try { for (const x of watched('primitive', () => 1)) break; } catch (e) { log(e.name); }
try { for (const x of 5); } catch (e) { log(e.name); }

const growing = [1];
for (const x of growing) if (x < 3) growing.push(x + 1);
log(growing);
const base = { inherited: 1, b: 0 };
const derived = { __proto__: base, b: 1, 2: 1, a: 1, 1: 1, gone: 1 };
for (const key in derived) { delete derived.gone; log(key, typeof key); }
for (var index in [5, , 6]) log(index);
for (const nothing in null) log('never');
const holder = {};
for (holder.last of [1, 2]);
log(holder.last);

let a = 1, b = 2
a
++b
log(a, b, (function () { return
  1 })())
if (a === 0) log('a'); else if (a === 1) log('b'); else log('c')
