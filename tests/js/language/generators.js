const log = (...parts) => console.log(parts.map(String).join(' '));
const show = ({ value, done }) => value + (done ? '.' : '');
const attempt = (f) => { try { return f(); } catch (e) { return 'threw ' + e; } };

function* echo(start = log('parameters')) { log('got', 1 + (yield 'a') + (yield)); return 'end'; }
const g = echo();
log(show(g.next('lost')), show(g.next(2)), show(g.next(3)), show(g.next()), show(g.return(4)), attempt(() => g.throw('late')));

function* guarded() { try { yield [1, yield 0]; } catch (e) { yield 'caught ' + e; } finally { yield 'finally'; } }
for (const method of ['throw', 'return']) {
  const started = guarded();
  started.next();
  log(show(started[method]('x')), show(started.next()), show(started.next()), attempt(() => show(guarded()[method]('fresh'))));
}
function* delegating() { log('inner gave', yield* echo(0)); yield* [7, 8]; yield* guarded(); }
log([...delegating()].length);
const d = (function* () { yield* guarded(); yield 'after'; })();
log(show(d.next()), show(d.throw('t')), show(d.return('r')), show(d.next()), show(d.next()));
const reentrant = (function* () { reentrant.next(); })();
log(attempt(() => reentrant.next()), show(reentrant.next()));

async function* source(name) { try { yield 1; yield Promise.resolve(2); yield 3; } finally { await 0; log('source closed', name); } }
(async () => {
  for await (const x of source('all')) log('item', x);
  for await (const [x] of [[1], Promise.resolve([2])]) log('sync item', x);
  try { for await (const x of source('throw')) throw 'out'; } catch (e) { log(e); }
  log(await (async () => { for await (const x of source('return')) return x; })());
  const outer = (async function* () { yield* source('delegate'); })();
  log(show(await outer.next()), show(await outer.return(Promise.resolve('r'))), show(await outer.next()));
  const rejecting = (async function* () { try { yield Promise.reject('bad'); } catch (e) { yield 'caught ' + e; } throw 'end'; })();
  for (const result of await Promise.allSettled([rejecting.next(), rejecting.next(), rejecting.next()]))
    log(result.status, result.reason ?? show(result.value));
  await (async (a = (() => { throw 'in parameters'; })()) => {})().catch(log);
  log(await { get then() { log('getter'); return (ok) => ok('thenable'); } }, [await 1, await 2]);
})();
let ruler = Promise.resolve();
for (let i = 1; i <= 60; i++) ruler = ruler.then(() => i % 2 || log('tick', i));
