const { on, EventEmitter } = require('events');
const source = new EventEmitter();
(async () => {
  try {
    for await (const [v] of on(source, 'data')) console.log('got', v);
  } catch (e) {
    console.log('failed', e.message, source.listenerCount('data'));
  }
})();
source.emit('data', 1);
source.emit('data', 2);
Promise.resolve()
  .then(() => console.log('a'))
  .then(() => console.log('b'))
  .then(() => console.log('c'));
setImmediate(() => {
  source.emit('data', 3);
  source.emit('data', 4);
  source.emit('error', new Error('broken'));
  process.nextTick(() => console.log('tick'));
});
