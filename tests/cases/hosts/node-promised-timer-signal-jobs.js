const { setTimeout: sleep, setImmediate: immediate } = require('timers/promises');
const count = (name) => {
  let p = Promise.resolve();
  for (let i = 1; i <= 8; i++) p = p.then(() => console.log(name, i));
};
const controller = new AbortController();
sleep(500, 'x', { signal: controller.signal }).catch((e) => console.log('timer', e.name, e.code, e.message));
immediate('y', { signal: controller.signal }).catch((e) => console.log('immediate', e.name));
controller.abort();
count('job');
sleep(1, 'z', { signal: controller.signal }).catch((e) => console.log('already', e.name));
sleep(40, 'kept', { signal: new AbortController().signal }).then(console.log);
sleep(900, 'unreferenced', { ref: false }).then(console.log);
