const log = (...parts) => console.log(parts.map(String).join(' '));
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };

log(1 + 2 * 3 - 4 / 2, 2 ** 3 ** 2, (-2) ** 3, 2 ** -2, 7 % 3, -7 % 3, 5.5 % 2, 1 / (0 * -1), 1 / (-4 % 2), 0.1 + 0.2);
log(2147483647 + 1, -2147483648 - 1, 65536 * 65536, 1e308 * 10, -1e308 - 1e308, 1 / 0, 0 / 0, 1e308 / 1e-10, Infinity - Infinity);
log(1 << 31, -1 >> 28, -1 >>> 0, 5 & 3, 5 | 3, 5 ^ 3, ~5, 4294967301 | 0, -1.9 | 0, NaN | 0, 1 << 33);
log(0xff, 0b101, 0o17, 1_000, .5, 5., 1e3, 1.5e-7);
log('1' + 2, 1 + 2 + '3', '6' / '2', true + true, null + 1, undefined + 1, [] + [], [1, 2] + 3, {} + 1, +'', -'x');

const values = [0, -0, 1, NaN, '', '0', '1', 'a', true, false, null, undefined, [], [1], {}];
for (const x of values) {
  let row = '';
  for (const y of values) row += (x == y ? 1 : 0) + (x === y ? 2 : 0) + (x < y ? 4 : 0) + (x >= y ? 10 : 0) + ' ';
  log(row, !x, typeof x);
}
log(0 || 'a', 1 && 'b', 0 ?? 'c', null ?? 'd', (0 || null) ?? 'e', void 0, (1, 2), 1 ? 2 ? 'x' : 'y' : 'z', 1?.5:0);

const noisy = (name, result) => ({ valueOf() { log('valueOf', name); return result; }, toString() { log('toString', name); return name; } });
log(noisy('a', 1) + noisy('b', 2), noisy('c', 1) > noisy('d', 2), `${noisy('e')}`, ({ f: 1 })[noisy('f')], noisy('g', {}) + '');
const hinted = { [Symbol.toPrimitive]: (hint) => hint };
log(hinted + '', `${hinted}`, hinted * 1, hinted == 'default', attempt(() => ({ __proto__: null }) + 1), attempt(() => Symbol() + ''));

let i = 5;
const o = { n: '1', list: [1], get g() { log('get'); return 1; }, set g(v) { log('set', v); } };
log(i++, ++i, i--, --i, o.n++, o.n, o.list[0]--, ++o.list[i - 5], i += 2, i **= 2, i %= 10, i <<= 2, o.g += 1, o.g++);
log(o.none ||= 1, o.none &&= 2, o.none ??= 3, o.g ||= 4, o['k'] ??= 5, i &&= 0, i ||= 6);
log('n' in o, 0 in o.list, 1 in o.list, delete o.n, 'n' in o, attempt(() => 'a' in 'abc'), 'abc'.length, 'abc'[1], '😀'.length);

const maybe = { f() { return this === maybe; }, nothing: null };
log(maybe?.f(), maybe.f?.(), maybe.g?.(), maybe.nothing?.a.b.c(log('never')), maybe?.['f'](), attempt(() => (maybe.nothing?.a).b));
log(`a${1}b${`c${2}`}\n\u{41}\x42\u0043\
D`, 'it\'s', "\0".length, `$${'$'}{`);
const tag = (strings, ...rest) => strings.join('|') + rest.join('|') + strings.raw[0];
const site = () => ((strings) => strings)`x`;
log(tag`a${1}b${2}`, site() === site());

let text = '';
for (let k = 0; k < 300; k++) text += k % 10;
const left = text + 'x', right = text + 'y';
log(text.length, left[300], right[300], left === text + 'x');
