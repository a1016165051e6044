const { setInterval: every, setTimeout: sleep } = require('timers/promises');
(async () => {
  let n = 0;
  for await (const v of every(60, 'v')) {
    console.log(v, ++n);
    if (n === 1) await sleep(150);
    if (n === 3) break;
    Promise.resolve()
      .then(() => console.log('a'))
      .then(() => console.log('b'))
      .then(() => console.log('c'));
  }
  console.log('end');
})();
