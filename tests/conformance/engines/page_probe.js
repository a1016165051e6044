// Runs in each fresh frame before the script: collects its lines, counts what it waits for, and offers outside input.
// The function is sent to the browser as text, so it uses no outer name. It queues no task or microtask of its own.
'use strict';

/** @import { OutsideRequest, Probe, Stage } from './types' */

/** @param {typeof import('./timeline').makeTimeline} makeTimeline */
function installProbe(makeTimeline) {
  const scope = /** @type {any} */ (window);
  /** @type {Stage} */
  const stage = scope.parent.stage;
  const timeline = stage.timing ? makeTimeline(performance.now.bind(performance)) : undefined;
  /** @type {Probe} */
  const probe = { lines: [], activity: 0, pending: new Set(), messages: 0, timeline };
  stage.probe = probe;

  const outputLimit = 16 * 2 ** 20;
  let outputSize = 0;
  console.log = console.info = console.debug = (...values) => {
    const line = values.map(String).join(' ');
    ++probe.activity;
    outputSize += line.length + 1;
    if (outputSize > outputLimit) return stage.stop('output limit');
    timeline?.note('log', line);
    probe.lines.push(line);
  };

  /** @param {unknown} key */
  const finish = (key) => {
    ++probe.activity;
    if (probe.pending.delete(key) && probe.pending.size === 0) stage.onQuiet();
  };

  /**
   * The callback to hand to the browser: it ends the wait for `key()` once it has run.
   * @param {string} api
   * @param {Function} callback
   * @param {() => unknown} key
   * @param {number} [delay]
   */
  const tracked = (api, callback, key, delay) => {
    const watched = timeline ? timeline.watch(api, callback, delay) : callback;
    /** @this {unknown} */
    return function () {
      try {
        return watched.apply(this, arguments);
      } finally {
        finish(key());
      }
    };
  };

  for (const [api, cancel, kind] of [
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
    ['requestIdleCallback', 'cancelIdleCallback', 'idle'],
  ]) {
    const [nativeRequest, nativeCancel] = [scope[api], scope[cancel]];
    scope[api] = (/** @type {unknown} */ handler, /** @type {any[]} */ ...rest) => {
      if (typeof handler !== 'function' && kind !== 'timer') return nativeRequest(handler, ...rest);
      const callback = typeof handler === 'function' ? handler : () => scope.eval(String(handler));
      const delay = kind === 'timer' && typeof rest[0] !== 'object' ? Math.max(0, rest[0] | 0) : undefined;
      const key = () => (api === 'setInterval' ? null : kind + id);
      /** @type {number} */
      const id = nativeRequest(tracked(api, callback, key, delay), ...rest);
      probe.pending.add(kind + id);
      return id;
    };
    scope[cancel] = (/** @type {number} */ id) => {
      nativeCancel(id);
      finish(kind + (id | 0));
    };
  }

  const { scheduler } = scope;
  const [nativePostTask, nativeYield] = [scheduler.postTask.bind(scheduler), scheduler.yield.bind(scheduler)];
  scheduler.postTask = (/** @type {Function} */ callback, /** @type {{signal?: AbortSignal, delay?: number}} */ options) => {
    if (typeof callback !== 'function' || options?.signal?.aborted) return nativePostTask(callback, options);
    const key = {};
    probe.pending.add(key);
    options?.signal?.addEventListener('abort', () => finish(key));
    return nativePostTask(tracked('postTask', callback, () => key, options?.delay), options);
  };
  // A reaction on the promise would be a job of ours. The stage waits behind a background task instead.
  scheduler.yield = () => {
    ++probe.activity;
    timeline?.note('call', 'yield');
    return nativeYield();
  };

  const delivered = () => {
    ++probe.activity;
    --probe.messages;
    timeline?.note('run', 'postMessage');
  };
  for (const owner of [scope, MessagePort.prototype]) {
    const nativePost = owner.postMessage;
    owner.postMessage = function () {
      nativePost.apply(this ?? scope, arguments);
      ++probe.activity;
      ++probe.messages;
      timeline?.note('call', 'postMessage');
    };
  }
  addEventListener('message', delivered, true);
  scope.MessageChannel = class MessageChannel extends scope.MessageChannel {
    constructor() {
      super();
      // Unlike `onmessage =`, this does not start the port.
      for (const port of [this.port1, this.port2]) port.addEventListener('message', delivered);
    }
  };

  /** @param {OutsideRequest} request */
  const ask = (request) => stage.socket.send(JSON.stringify(request));

  scope.outsideEvent = (/** @type {number} */ ms, /** @type {Function} */ callback) => {
    const event = ++stage.eventCount;
    const key = `event${event}`;
    const run = tracked('outsideEvent', callback, () => key, ms);
    probe.pending.add(key);
    stage.socket.addEventListener('message', ({ data }) => data === String(event) && run(), { signal: gone.signal });
    ask({ at: Date.now() + ms, event });
  };
  const gone = new AbortController();
  addEventListener('pagehide', () => gone.abort());

  // A style rule pins each target to a square of its own, so the driver knows where to click without asking the page.
  const side = 20;
  const columns = 30;
  /** @type {string[]} */
  const targets = [];
  /** @type {{id: string, arrived: Function}[]} */
  const clicks = [];
  scope.userClick = (/** @type {string} */ id, /** @type {number} */ ms) => {
    const isNew = !targets.includes(id);
    const index = isNew ? targets.push(id) - 1 : targets.indexOf(id);
    const [left, top] = [(index % columns) * side, Math.floor(index / columns) * side];
    if (isNew) {
      document.styleSheets[0].insertRule(`#${CSS.escape(id)} { position: fixed; left: ${left}px; top: ${top}px;
        width: ${side}px; height: ${side}px; margin: 0; padding: 0; border: 0; pointer-events: auto }`);
    }
    /** @type {(typeof clicks)[number]} */
    const click = { id, arrived: tracked('userClick', () => {}, () => click, ms) };
    clicks.push(click);
    probe.pending.add(click);
    ask({ at: Date.now() + ms, click: { x: left + side / 2, y: top + side / 2 } });
  };
  addEventListener('click', ({ isTrusted, target }) => {
    if (!isTrusted) return;
    const index = clicks.findIndex(({ id }) => id === /** @type {Element} */ (target).id);
    if (index >= 0) clicks.splice(index, 1)[0].arrived();
    else stage.stop(`userClick hit nothing: give an element in the document the id ${clicks.map(({ id }) => id).join(' or ')}`);
  }, true);
}

module.exports = { installProbe };
