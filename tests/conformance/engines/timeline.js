// Timestamps for --timing. This runs inside every engine: keep it to Node 10's syntax, and free of outer names.
'use strict';

/**
 * @param {() => number} now a monotonic clock, in milliseconds
 * @returns {import('./types').Timeline}
 */
function makeTimeline(now) {
  /** @type {import('./types').TimelineEvent[]} */
  const events = [];
  /** @param {number} ms */
  const round = (ms) => Math.round(ms * 1000) / 1000;
  let calls = 0;
  now(); // The first reading is slow.

  /** @type {import('./types').Timeline['note']} */
  const note = (kind, subject, late) => {
    events.push(late === undefined ? [now(), kind, subject] : [now(), kind, subject, round(late)]);
  };

  return {
    note,
    watch(api, callback, delay) {
      const subject = `${api}${delay === undefined ? '' : `(${delay})`} #${++calls}`;
      let armedAt = now();
      note('call', subject);
      /** @this {unknown} */
      return function () {
        const startedAt = now();
        note('run', subject, delay === undefined ? undefined : startedAt - armedAt - delay);
        armedAt = startedAt;
        try {
          return callback.apply(this, arguments);
        } finally {
          note('end', subject);
        }
      };
    },
    events: () => events.map(([at, ...rest]) => [round(at - events[0][0]), ...rest]),
  };
}

module.exports = { makeTimeline };
