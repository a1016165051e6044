const log = (...parts) => console.log(parts.map(String).join(' '));
const attempt = (f) => { try { return f(); } catch (e) { return e.name; } };

function sloppy() { return this === globalThis; }
function strict() { 'use strict'; return this; }
const holder = { n: 1, method() { return this.n; }, arrow() { return (() => () => this.n)()(); } };
log(sloppy(), strict() === undefined, strict.call(5), holder.method(), (holder.method)(), holder['arrow'](), (0, holder.method)());
function sum() { let total = this.n; for (const x of arguments) total += x; return total; }
log(sum.call(holder, 1, 2), sum.apply(holder, [3, 4]), sum.apply(holder, { length: 1, 0: 9 }), sum.bind(holder, 5).bind({}, 6)(7), sum.bind().name);

function Old(x) { this.x = x; this.direct = new.target === Old; }
Old.prototype.twice = function () { return 2 * this.x; };
const Bound = Old.bind(null, 4);
log(new Old(2).twice(), new Bound().x, new Bound().direct, new Old instanceof Bound, new function () { return { own: 1 }; }().own);
log(attempt(() => new holder.method()), attempt(() => new (() => {})), attempt(() => holder.missing()), attempt(() => ({}) instanceof 1));

class Animal {
  static count = 0;
  static #secret = 'hidden';
  legs = 4;
  #name;
  greet = () => 'I am ' + this.#shout();
  static { Animal.ready = this.count + 1; }
  constructor(name) { this.#name = name; Animal.count++; log('made by', new.target.name); }
  #shout() { return this.#name + '!'; }
  get name() { return this.#name; }
  set name(name) { this.#name = name; }
  speak() { return 'sound'; }
  static secret() { return Animal.#secret; }
  static owns(o) { return #name in o; }
  static peek(o) { return o.#name; }
  *[Symbol.iterator]() { yield this.legs; }
  get() { return 'a method named get'; }
}
class Bird extends Animal {
  legs = this.legs / 2;
  constructor(...all) { const early = () => this; log(attempt(early)); super(...all); log(early() === this, attempt(() => super('again'))); }
  speak() { return (() => super.speak())() + ' and song by ' + super.name; }
  static secret() { return super.secret() + ' twice'; }
}
class Plain extends Bird {}
const bird = new Plain('Tweety');
bird.name += ' II';
log(bird.speak(), bird.greet(), [...bird], Bird.secret(), Animal.count, Animal.ready, bird.get(), bird instanceof Animal, bird.constructor.name);
log(Animal.owns(bird), Animal.owns({}), attempt(() => Animal.peek({})), attempt(() => Animal()), attempt(() => new (class extends Animal { constructor() {} })));
log(attempt(() => { class Early extends Early {} }), attempt(() => class extends 5 {}), attempt(() => { class C { static f() { C = 1; } } C.f(); }));
for (const key in bird) log(key);
log({ __proto__: { hi() { return 'base'; } }, hi() { return super.hi() + '+'; } }.hi(), 1 instanceof class { static [Symbol.hasInstance](x) { return x; } });

const readOnly = { get only() { return 1; } };
readOnly.only = 2;
log(readOnly.only, attempt(() => { 'use strict'; readOnly.only = 2; }), attempt(() => { 'use strict'; 'text'.x = 1; }));

class Timeout extends RangeError { constructor(ms) { super(`after ${ms}`, { cause: 'slow' }); this.name = 'Timeout'; } }
const error = new Timeout(5);
log(error, error.cause, error instanceof RangeError, error instanceof Error, Error('called'), new TypeError, new AggregateError([1, 2], 'both').errors);
try { undefined.x; } catch (e) { log(e.message); }
try { null.x = 1; } catch (e) { log(e.message); }
try { holder(); } catch (e) { log(e.message); }
