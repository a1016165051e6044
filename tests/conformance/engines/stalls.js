// Pasted into a Node script by `conformance force`. Keep it to Node 10's syntax.

/**
 * Makes the script's calls wait for given readings of the millisecond clock that Node's timers use.
 * @param {[number, number][]} holds for each line, timer call and busy wait in turn: the time before it and after it
 * @param {boolean} opensChannel
 * @param {(busy: () => void) => void} replaceBusy
 */
function insertStalls(holds, opensChannel, replaceBusy) {
  const { writeSync } = require('fs');
  const now = () => {
    const [seconds, nanoseconds] = process.hrtime();
    return seconds * 1000 + Math.floor(nanoseconds / 1e6);
  };
  let start = 0;
  let calls = -Infinity;
  /** @param {number} time */
  const waitUntil = (time) => {
    while (time > 0 && now() < start + time);
  };
  /** @param {Function} original */
  const held = (original) =>
    /** @this {unknown} */
    function () {
      const [before, after] = holds[calls++] || [0, 0];
      waitUntil(before);
      const result = original.apply(this, arguments);
      waitUntil(after);
      return result;
    };

  // A first call is slow enough to be a stall of its own, so each is made once before the time starts.
  const scope = /** @type {any} */ (global);
  scope.setTimeout = held(setTimeout);
  scope.setInterval = held(setInterval);
  console.log = held((/** @type {string} */ line) => void writeSync(1, `${line}\n`));
  replaceBusy(held(() => {}));
  const timer = setTimeout(() => {}, 1e6);
  const immediate = setImmediate(() => {});
  for (const [handle, method] of /** @type {const} */ ([[timer, 'refresh'], [timer, 'unref'], [immediate, 'unref']])) {
    Object.getPrototypeOf(handle)[method] = held(/** @type {any} */ (handle)[method]);
  }
  clearTimeout(timer);
  clearImmediate(immediate);
  writeSync(1, '');
  if (opensChannel) {
    new scope.MessageChannel();
    new scope.MessageEvent('message');
  }

  start = now() + 2;
  while (now() < start);
  calls = 0;
}

module.exports = { insertStalls };
