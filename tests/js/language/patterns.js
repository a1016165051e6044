const log = (...parts) => console.log(parts.map(String).join(' '));
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };
const keys = (o) => { const all = []; for (const key in o) all.push(key + '=' + o[key]); return all; };

const [a, , b = 2, [c, d = c] = [3], ...rest] = [1, 0, undefined, undefined, 5, 6];
log(a, b, c, d, rest);
const { p, q: renamed, r = 'default', s: { t } = { t: 'deep' }, ['u' + 1]: computed, 0: zero, ...others } = { p: 1, q: null, u1: 2, 0: 3, v: 4, w: 5 };
log(p, renamed, r, t, computed, zero, keys(others));

let x = 1, y = 2;
[x, y] = [y, x];
const target = { list: [] };
({ x: target.x, y: target.list[0] = 9, y = 7 } = { x });
log(x, y, target.x, target.list, ([x] = [8, 9]), ([...target.list] = 'hé😀').length, target.list.length);
log(attempt(() => { const {} = null; }), attempt(() => { const [z] = {}; }), (({ length }) => length)('four'));

function* counted() { try { for (let i = 0; ; i++) { log('made', i); yield i; } } finally { log('closed'); } }
const [first, second] = counted();
const [] = counted();
log(first, second);

function parameters(a, { b, c = a } = {}, [d] = [b], ...more) { return [a, b, c, d, more.length, arguments.length]; }
log(parameters(1), parameters(1, { b: 2 }, undefined, 4, 5), parameters.length, ((a, b,) => 0).length);
for (const [key, { n }] of [['k', { n: 1 }]]) log(key, n);
log([0, ...[1, 2], , ...'ab'].length, ((...all) => all)(0, ...[1, , 2], 3), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]);
log(keys({ a: 1, ...{ b: 2, get a() { return 3; } }, ...null, ...[4], ...'s', x, if: 5, 'q r': 6, 1.5: 7 }));

const { named = () => {} } = {};
let assigned; assigned = function () {};
log(named.name, assigned.name, (() => {}).name, { m() {} }.m.name, { k: class {} }.k.name, function own() {}.name);
