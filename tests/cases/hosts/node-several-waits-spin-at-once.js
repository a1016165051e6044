// Several waits spin at once, each on the clock.
function wait(ms) {
  const end = Date.now() + ms;
  (function again() {
    if (Date.now() < end) setImmediate(again);
    else console.log(ms);
  })();
}
wait(200);
wait(50);
wait(500);
