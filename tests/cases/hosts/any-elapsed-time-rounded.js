console.log('start');
const start = Date.now();
const say = (what) =>
  console.log(what, Math.round((Date.now() - start) / 100) * 100, Math.floor((Date.now() - start) / 1000));
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
(async () => {
  const a = sleep(100),
    b = sleep(200);
  await a;
  say('a');
  await b;
  say('b');
  await sleep(100);
  say('c');
})();
