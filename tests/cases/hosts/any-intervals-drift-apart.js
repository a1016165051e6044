// Two intervals drift apart, so a state that comes back has another future.
let seen = true;
const watchdog = setInterval(() => {
  if (!seen) {
    console.log('missed');
    clearInterval(watchdog);
    clearInterval(heartbeat);
  }
  seen = false;
}, 100);
const heartbeat = setInterval(() => { seen = true; }, 110);
