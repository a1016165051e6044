// Preloaded into a Node under --timing; writes its measurements to descriptor 3 at exit. Keep it to Node 10's syntax.
'use strict';
const fs = require('fs');
const { watchScheduler } = require('./scheduler_use');
const { makeTimeline } = require('./timeline');

const timeline = makeTimeline(() => {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
});

/**
 * Replaces a function, if this Node has it, and keeps its properties, such as util.promisify's.
 * @param {any} owner
 * @param {string} api
 * @param {(original: Function, args: any[]) => unknown} call
 */
function replace(owner, api, call) {
  const original = owner[api];
  if (!original) return;
  owner[api] = Object.setPrototypeOf((/** @type {any[]} */ ...args) => call(original, args), original);
}

/**
 * @param {any} owner
 * @param {string} api
 * @param {(args: any[]) => number} [delayOf]
 */
function watch(owner, api, delayOf) {
  replace(owner, api, (original, args) => {
    const index = args.findIndex((each) => typeof each === 'function');
    if (index >= 0) args[index] = timeline.watch(api, args[index], delayOf && delayOf(args));
    return original.apply(owner, args);
  });
}

/** @param {any[]} args */
const timerDelay = ([, ms]) => (typeof ms === 'number' && ms >= 1 && ms < 2 ** 31 ? ms : 1);
watch(global, 'setTimeout', timerDelay);
watch(global, 'setInterval', timerDelay);
watch(global, 'setImmediate');
watch(global, 'outsideEvent', ([ms]) => ms);
watch(fs, 'stat');
watch(fs, 'readFile');
replace(console, 'log', (original, args) => {
  timeline.note('log', typeof args[0] === 'string' ? args[0] : '');
  original.apply(console, args);
  timeline.note('end', 'log');
});

const schedulerUse = watchScheduler(process.pid);
process.on('exit', () => fs.writeSync(3, JSON.stringify({ scheduler: schedulerUse(), events: timeline.events() })));
