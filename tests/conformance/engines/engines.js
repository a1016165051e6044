// Opens an engine by name, and turns many runs into one recording.
'use strict';

/** @import { Engine, RunOptions, Script, TimelineEvent } from './types' */

/**
 * @typedef {{count: number, lines: string[], exit?: number | null, stopped?: string, runs?: object[]}} Outcome
 * @typedef {Engine['versions'] & {outcomes: Outcome[]}} Recording
 */

/**
 * @param {string} name
 * @returns {Promise<Engine>}
 */
async function openEngine(name) {
  if (/^node\d*$/.test(name)) return require('./node_engine').openNode(name);
  if (name === 'chromium' || name === 'firefox') return require('./browser_engine').openBrowser(name);
  throw new Error(`There is no engine "${name}". Use node, nodeNN (such as node22), chromium or firefox.`);
}

/**
 * The worst stalls in a run. A `run` event may follow a sleep, so the gap before it is not one.
 * @param {TimelineEvent[]} events
 * @returns {{latestTimerMs: number, longestGapMs: number}}
 */
function worstStalls(events) {
  let latestTimerMs = 0;
  let longestGapMs = 0;
  events.forEach(([at, kind, , late = 0], index) => {
    latestTimerMs = Math.max(latestTimerMs, late);
    if (index > 0 && kind !== 'run') longestGapMs = Math.max(longestGapMs, at - events[index - 1][0]);
  });
  return { latestTimerMs, longestGapMs: Number(longestGapMs.toFixed(3)) };
}

/**
 * @param {Engine} engine
 * @param {Script} script
 * @param {RunOptions & {runs: number}} options
 * @returns {Promise<Recording>}
 */
async function record(engine, script, options) {
  /** @type {Map<string, Outcome>} */
  const outcomes = new Map();
  for (let i = 0; i < options.runs; ++i) {
    const { lines, exit, stopped, events, scheduler, latestInputMs } = await engine.run(script, options);
    const key = JSON.stringify([lines, exit, stopped]);
    const outcome = outcomes.get(key) ?? { count: 0, lines, exit, stopped };
    outcomes.set(key, outcome);
    ++outcome.count;
    if (events) (outcome.runs ??= []).push({ ...worstStalls(events), latestInputMs, ...scheduler, events });
  }
  return { ...engine.versions, outcomes: [...outcomes.values()].sort((a, b) => b.count - a.count) };
}

module.exports = { openEngine, record };
