const { callbackify, format, inspect } = require('util');
callbackify(async (x) => x + 1)(1, (error, value) => console.log(error, value));
callbackify(async () => {
  throw new Error('no');
})((...all) => console.log(all.length, all[0].message));
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'));
process.nextTick(() => console.log(format('%s:%d', 'tick', 1), inspect('text')));
