const log = (...parts) => console.log(parts.map(String).join(' '));
let ruler = Promise.resolve();
for (let i = 1; i <= 8; i++) ruler = ruler.then(() => log('tick', i));

let made = 0;
class Counted extends Promise { constructor(executor) { super(executor); made++; } }
const counted = Counted.resolve(1);
counted.then((x) => x + 1).then().then((x) => log('chain', x));
counted.finally(() => log('finally')).then((x) => log('after finally', x));
Counted.reject('no').finally(() => {}).catch((e) => log('caught', e));
Counted.all([counted, 2]).then((all) => log('all', all));
Promise.race([counted]).then((x) => log('race', x));
(async () => log('awaited', await counted))();
log(made, counted.then() instanceof Counted);
setTimeout(() => log('made', made));

class Wrapping extends Promise { constructor(executor) { super((ok, no) => executor((x) => { log('resolving', x); ok(x); }, no)); } }
Wrapping.resolve('a').then((x) => x + 'b');
class Plain extends Promise { static get [Symbol.species]() { return Promise; } }
log(Plain.resolve().then() instanceof Plain);

const spied = Promise.resolve('spied');
spied.then = function (...all) { log('own then'); return Promise.prototype.then.apply(this, all); };
log(Promise.resolve(spied) === spied);
(async () => log(await spied))();
new Promise((ok) => ok(spied)).then(log);
spied.catch(() => {});

Promise.all((function* () { yield Promise.reject('input'); throw 'iterating'; })()).catch(log);
Promise.all(5).catch((e) => log(e.name));
Promise.resolve().then(() => ({ get then() { throw 'getter'; } })).catch(log);
(async () => ({ get then() { log('read once'); } }))();
try { new Promise(); } catch (e) { log(e); }
try { Promise(() => {}); } catch (e) { log(e.name); }
