// Outside input goes out in the order of its times, and never early. One timer for each would promise neither.
'use strict';

/** @returns {{add: (at: number, send: () => void) => void, clear: () => void}} `at` is a reading of Date.now() */
function makeDueQueue() {
  /** @type {{at: number, send: () => void}[]} */
  const waiting = [];
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  const sendWhatIsDue = () => {
    clearTimeout(timer);
    // The script's reading was rounded down, so only the next millisecond is sure to be late enough.
    while (waiting.length > 0 && waiting[0].at < Date.now()) waiting.shift()?.send();
    if (waiting.length > 0) timer = setTimeout(sendWhatIsDue, waiting[0].at - Date.now());
  };

  return {
    add(at, send) {
      waiting.push({ at, send });
      waiting.sort((a, b) => a.at - b.at);
      sendWhatIsDue();
    },
    clear() {
      waiting.length = 0;
      clearTimeout(timer);
    },
  };
}

module.exports = { makeDueQueue };
