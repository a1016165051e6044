// Runs in the top page, which gives each run a fresh frame and decides when the run is over.
// Each function is sent to the browser as text, so it uses no outer name.
'use strict';

/** @import { Probe, Run, Stage } from './types' */

/** @returns {Promise<unknown>} */
function openStage() {
  const socket = new WebSocket(`ws://${location.host}`);
  /** @type {Stage} */
  const stage = { socket, eventCount: 0, timing: false, onQuiet() {}, stop() {} };
  Object.assign(window, { stage });
  return new Promise((resolve, reject) => Object.assign(socket, { onopen: () => resolve(null), onerror: reject }));
}

/**
 * Loads an empty document, and waits until it has been drawn.
 * @param {boolean} timing
 */
async function prepareFrame(timing) {
  /** @type {any} */ (window).stage.timing = timing;
  const frame = Object.assign(document.createElement('iframe'), { src: '/frame' });
  await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
  await new Promise(requestAnimationFrame);
  // Start at any point between two frames, as a user's script would.
  await new Promise((resolve) => setTimeout(resolve, Math.random() * 17));
}

/**
 * @param {boolean} isModule
 * @param {number} timeoutMs
 * @returns {Promise<string>} a Run, as JSON
 */
async function runInFrame(isModule, timeoutMs) {
  /** @type {{stage: Stage, scheduler: {postTask: Function}}} */
  const { stage, scheduler } = /** @type {any} */ (window);
  const probe = /** @type {Probe} */ (stage.probe);
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector('iframe'));
  const frameDocument = /** @type {Document} */ (frame.contentDocument);
  /** @param {number} ms */
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // The browser's own tasks (rejection reports, `select` events) cannot be counted, so a run is over only when a timer,
  // a background task and a frame have all passed with no sign of life. None is queued while the script still waits.
  // The background task goes first, since a timer of ours would take a turn from the script's timers.
  const afterOtherTasks = () => scheduler.postTask(() => {}, { priority: 'background' });
  const waits = [
    afterOtherTasks,
    () => sleep(2),
    afterOtherTasks,
    () => probe.messages > 0 && sleep(100),
    () => new Promise(requestAnimationFrame),
    () => sleep(0),
  ];
  const staysQuiet = async () => {
    const { activity } = probe;
    for (const wait of waits) {
      await wait();
      if (probe.activity !== activity || probe.pending.size > 0) return false;
    }
    return true;
  };

  let isOver = false;
  let deadline = 0;
  /** @type {string | undefined} */
  const stopped = await new Promise((resolve) => {
    let isWatching = true;
    const watch = async () => {
      isWatching = true;
      while (!isOver && probe.pending.size === 0) {
        if (await staysQuiet()) return resolve(undefined);
      }
      isWatching = false;
    };
    stage.stop = resolve;
    stage.onQuiet = () => isWatching || watch();
    deadline = window.setTimeout(resolve, timeoutMs, 'timeout');

    // An external script runs as a task of its own, on an empty stack.
    const script = Object.assign(frameDocument.createElement('script'), { src: '/script', type: isModule ? 'module' : '' });
    script.onload = watch;
    script.onerror = () => resolve('the script or one of its imports did not load');
    frameDocument.head.append(script);
  });
  isOver = true;
  clearTimeout(deadline);

  /** @type {Run} */
  const run = {
    lines: probe.lines.flatMap((line) => line.split('\n')),
    stopped,
    events: probe.timeline?.events(),
  };
  frame.remove();
  return JSON.stringify(run);
}

module.exports = { openStage, prepareFrame, runInFrame };
