// The measurements. Each runs as the entry script of a fresh process or document, since cold code is what users run.
// They are sent to the engine as text: keep them to Node 10's syntax, and free of outer names.
'use strict';

/**
 * @callback Probe
 * @param {() => number} now in milliseconds
 * @param {(measure: string, ms: number) => void} sample
 * @param {() => void} done
 * @returns {void}
 */

/** @type {Probe} */
const operations = (now, sample, done) => {
  /** @type {(measure: string, operation: () => void) => void} */
  const time = (measure, operation) => {
    for (let i = 0; i < 20; ++i) {
      const start = now();
      operation();
      sample(`${measure}, ${i === 0 ? 'first' : 'later'}`, now() - start);
    }
  };
  time('setTimeout call', () => setTimeout(() => {}, 0));
  time('console.log', () => console.log('a line'));
  let last = 0;
  for (let i = 0; i <= 20; ++i) {
    Promise.resolve().then(() => {
      if (i > 0) sample('promise job', now() - last);
      last = now();
    });
  }
  setTimeout(done, 5);
};

/** @type {Probe} */
const wakePeriod = (now, sample, done) => {
  console.log('the first line is measured elsewhere');
  /** @type {number[]} */
  const times = [];
  const mark = () => times.push(now());
  setTimeout(() => {
    mark();
    for (let i = 0; i < 10; ++i) {
      setTimeout(() => {}, 10);
      mark();
      console.log('a line');
      mark();
      Promise.resolve().then(mark);
    }
    setTimeout(() => {
      times.slice(1).forEach((time, i) => sample('between two operations of a wake period', time - times[i]));
      sample('a wake period of 30 operations', times[30] - times[0]);
      done();
    }, 10);
  }, 5);
};

/** @type {Probe} */
const timers = (now, sample, done) => {
  const delays = [10, 5, 5, 20, 5];
  /** @param {number} index */
  const wait = (index) => {
    if (index === delays.length) return done();
    setTimeout(() => {
      sample(`timer lateness, ${index === 0 ? 'first' : 'later'} wake-up`, now() - start - delays[index]);
      wait(index + 1);
    }, delays[index]);
    const start = now();
  };
  wait(0);
};

/** @type {Probe} */
const entry = (now, sample, done) => {
  setTimeout(() => {
    sample('end of entry to a timer already due', now() - end);
    done();
  }, 0);
  for (const due = now() + 3; now() < due; );
  const end = now();
};

/** @type {Probe} */
const poolJobs = (now, sample, done) => {
  const fs = require('fs');
  /** @param {number} index */
  const stat = (index) => {
    if (index === 6) return done();
    const start = now();
    fs.stat(__filename, () => {
      sample(`fs.stat, ${index === 0 ? 'first' : 'later'}`, now() - start);
      stat(index + 1);
    });
  };
  setTimeout(stat, 2, 0);
};

/** @type {Probe} */
const readFile = (now, sample, done) => {
  const fs = require('fs');
  let last = 0;
  /** @type {(measure: string, next: (value: any) => void) => (error: unknown, value?: unknown) => void} */
  const stage = (measure, next) => (error, value) => {
    if (error) throw error;
    sample(measure, now() - last);
    last = now();
    next(value);
  };
  // readFile hides its four pool jobs, so make the same four by hand.
  const byStages = () => fs.open(__filename, 'r', stage('readFile stage 1, open', (fd) =>
    fs.fstat(fd, stage('readFile stage 2, fstat', ({ size }) =>
      fs.read(fd, Buffer.alloc(size), 0, size, null, stage('readFile stage 3, read', () =>
        fs.close(fd, stage('readFile stage 4, close', done))))))));
  setTimeout(() => {
    last = now();
    fs.readFile(__filename, stage('readFile, first', () => fs.readFile(__filename, stage('readFile, later', byStages))));
  }, 2);
};

/** @type {Probe} */
const firstUses = (now, sample, done) => {
  let last = now();
  /** @param {string} measure */
  const lap = (measure) => {
    sample(measure, now() - last);
    last = now();
  };
  console.log('a line');
  lap('console.log, first of all calls');
  if (typeof MessageChannel === 'undefined') return done();
  const { port1, port2 } = new MessageChannel();
  lap('new MessageChannel(), first');
  port1.addEventListener('message', () => {
    lap('postMessage to its listener, first');
    port1.close();
    done();
  });
  port2.postMessage('');
};

/** @type {Probe} */
const firstChannel = (now, sample, done) => {
  const start = now();
  if (typeof MessageChannel === 'undefined') return done();
  new MessageChannel();
  sample('new MessageChannel(), before any console.log', now() - start);
  done();
};

/** @type {Probe} */
const framesAndIdle = (now, sample, done) => {
  /** @type {(measure: string, request: (callback: () => void) => void, next: () => void) => () => void} */
  const time = (measure, request, next) => () => {
    const start = now();
    request(() => {
      sample(measure, now() - start);
      next();
    });
  };
  const nestedIdle = time('requestIdleCallback, from an idle callback', requestIdleCallback, done);
  const idle = time('requestIdleCallback, from a task', requestIdleCallback, nestedIdle);
  const nestedFrame = time('requestAnimationFrame, from a frame', requestAnimationFrame, () => setTimeout(idle, 20 + Math.random() * 17));
  time('requestAnimationFrame, from a task', requestAnimationFrame, nestedFrame)();
};

/** @type {Probe} */
const outsideInput = (now, sample, done) => {
  const scope = /** @type {any} */ (typeof window === 'undefined' ? global : window);
  let start = now();
  scope.outsideEvent(10, () => {
    sample('outsideEvent lateness', now() - start - 10);
    if (!scope.userClick) return done();
    Object.assign(document.body.appendChild(document.createElement('div')), { id: 'target' }).onclick = () => {
      sample('userClick lateness', now() - start - 20);
      done();
    };
    start = now();
    scope.userClick('target', 20);
  });
};

/** @type {{probe: Probe, only?: 'node' | 'browser', module?: boolean}[]} */
module.exports = [
  { probe: wakePeriod },
  { probe: operations },
  { probe: timers },
  { probe: entry },
  { probe: entry, module: true },
  { probe: poolJobs, only: 'node' },
  { probe: readFile, only: 'node' },
  { probe: firstUses, only: 'node' },
  { probe: firstChannel, only: 'node' },
  { probe: framesAndIdle, only: 'browser' },
  { probe: outsideInput },
];
