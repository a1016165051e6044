const { setInterval: every } = require('timers/promises');
const count = (name) => {
  let p = Promise.resolve();
  for (let i = 1; i <= 3; i++) p = p.then(() => console.log(name, i));
};
const ticks = every(30, 'v');
ticks.next().then((first) => {
  console.log(first);
  ticks.return(7).then((last) => {
    console.log(last);
    ticks.next().then(console.log);
    count('after end');
  });
  count('after return');
});
