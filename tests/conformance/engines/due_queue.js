// Outside input goes out in the order of its times, and never early. One timer for each would promise neither.
'use strict';

/**
 * `at` is a reading of Date.now(). `clear` returns the most that input went out late since it was last called.
 * @returns {{add: (at: number, send: () => void) => void, clear: () => number}}
 */
function makeDueQueue() {
  /** @type {{at: number, send: () => void}[]} */
  const waiting = [];
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  let latestMs = 0;

  const sendWhatIsDue = () => {
    clearTimeout(timer);
    // The script's reading was rounded down, so only the next millisecond is sure to be late enough.
    while (waiting.length > 0 && waiting[0].at < Date.now()) {
      latestMs = Math.max(latestMs, Date.now() - waiting[0].at - 1);
      waiting.shift()?.send();
    }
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
      const latest = latestMs;
      latestMs = 0;
      return latest;
    },
  };
}

module.exports = { makeDueQueue };
