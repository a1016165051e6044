function throttle(work, gap) {
  let last = 0;
  let timer = null;
  return (x) => {
    const left = gap - (Date.now() - last);
    if (left <= 0) {
      last = Date.now();
      work(x);
    } else if (!timer) {
      timer = setTimeout(() => work(x), left);
    }
  };
}
console.log('start');
const say = throttle(console.log, 150);
say('first');
setTimeout(say, 50, 'second');
setTimeout(console.log, 100, 'between');
setTimeout(console.log, 200, 'after');
