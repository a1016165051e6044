// How long Linux kept a process waiting for a core. Node 10 loads this too.
'use strict';
const fs = require('fs');

/** @typedef {import('./types').SchedulerUse} SchedulerUse */

/**
 * Threads and processes end at any moment, and then count as empty.
 * @param {string} path under /proc
 * @returns {string}
 */
function readProc(path) {
  try {
    return fs.readFileSync(`/proc/${path}`, 'latin1');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(/** @type {{code: string}} */ (error).code)) return '';
    throw error;
  }
}

/**
 * Starts to measure a process, and returns the function that reads the use since.
 * @param {number} pid
 * @returns {() => SchedulerUse}
 */
function watchScheduler(pid) {
  const main = String(pid);
  const read = () => {
    const threads = fs.existsSync(`/proc/${pid}`) ? fs.readdirSync(`/proc/${pid}/task`) : [];
    const switches = /nonvoluntary_ctxt_switches:\s*(\d+)/.exec(readProc(`${pid}/status`));
    const times = new Map(threads.map((id) => [id, readProc(`${pid}/task/${id}/schedstat`).split(' ').map(Number)]));
    return { times, switches: switches ? Number(switches[1]) : 0 };
  };
  const before = read();
  return () => {
    const after = read();
    /** @type {(thread: string, column: number) => number} */
    const microseconds = (thread, column) => {
      const [from, to] = [before, after].map(({ times }) => (times.get(thread) || [])[column] || 0);
      return Math.max(0, Math.round((to - from) / 1000));
    };
    return {
      cpuMs: microseconds(main, 0) / 1000,
      runQueueWaitMs: microseconds(main, 1) / 1000,
      allThreadsWaitMs: [...after.times.keys()].reduce((sum, thread) => sum + microseconds(thread, 1), 0) / 1000,
      involuntarySwitches: after.switches - before.switches,
    };
  };
}

/**
 * The processes below a browser that can hold a page.
 * @param {number} browser its process id
 * @returns {number[]}
 */
function contentProcesses(browser) {
  const parents = new Map(
    fs.readdirSync('/proc').map(Number).filter(Boolean)
      .map((pid) => [pid, Number(readProc(`${pid}/stat`).replace(/^.*\) \S+ (\d+)[^]*/, '$1'))]),
  );
  /** @type {(pid: number | undefined) => boolean} */
  const isBelow = (pid) => Boolean(pid) && (pid === browser || isBelow(parents.get(Number(pid))));
  return [...parents.keys()].filter((pid) => isBelow(pid) && /--type=renderer|[\0 ]tab\b/.test(readProc(`${pid}/cmdline`)));
}

module.exports = { watchScheduler, contentProcesses };
