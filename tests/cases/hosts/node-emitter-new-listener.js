const EventEmitter = require('events');
const source = new EventEmitter();
source.once('newListener', (name) => source.on(name, () => console.log('added first')));
source.on('x', () => console.log('added second'));
source.emit('x');
try {
  source.emit('error', 'text');
} catch (e) {
  console.log(e.code, e.context);
}
