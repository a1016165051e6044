#!/usr/bin/env node
// Records the rules on real engines, into recordings/. See README.md.
'use strict';
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { openEngine, record } = require('../conformance/engines/engines');

/**
 * @typedef {{subject: string, name: string, source: string, fingerprint: string, module: boolean,
 *            needsNode: boolean, needsBrowser: boolean, races: boolean}} Rule
 * @typedef {Map<string, Record<string, number>>} Outputs for each output, how often each engine gave it
 * @typedef {Map<string, {fingerprint: string, outputs: Outputs}>} Recordings by the rule's name
 */

const folder = path.join(__dirname, 'recordings');
const versionsFile = path.join(folder, 'versions.json');

/** Runs of a rule on each engine. Node 10 to 12 take five to ten times as long to start as the others. */
const runsOn = {
  node10: 2, node11: 1, node12: 1, node14: 2, node15: 2, node16: 2, node18: 2, node20: 3, node22: 3, node24: 2, node26: 3,
  chromium: 3, firefox: 3,
};

/** A race gets this many runs on these engines, so that its rarer orders show. */
const runsOfRace = new Map([['node10', 8], ['node22', 30], ['node26', 20], ['chromium', 30], ['firefox', 30]]);

/**
 * @param {string} subject
 * @returns {Recordings}
 */
function load(subject) {
  const file = path.join(folder, `${subject}.txt`);
  const entries = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim().split(/\n(?! )/) : [];
  return new Map(entries.map((entry) => {
    const [head, ...rows] = entry.split('\n  ');
    const [name, fingerprint] = head.split(' ');
    /** @type {Outputs} */
    const outputs = new Map(rows.map((row) => {
      const [engines, output] = row.split(/ = (.*)/);
      const counts = engines.split(' ').map((each) => each.split('*'));
      return [output, Object.fromEntries(counts.map(([engine, count]) => [engine, Number(count)]))];
    }));
    return [name, { fingerprint, outputs }];
  }));
}

/**
 * @param {Rule[]} rules those of one subject
 * @param {Recordings} recordings
 */
function save(rules, recordings) {
  const lines = rules.flatMap(({ name }) => {
    const recording = recordings.get(name);
    if (!recording) return [];
    const rows = [...recording.outputs].map(([output, counts]) =>
      `  ${Object.entries(counts).map((each) => each.join('*')).join(' ')} = ${output}`);
    return [`${name} ${recording.fingerprint}`, ...rows];
  });
  fs.writeFileSync(path.join(folder, `${rules[0].subject}.txt`), `${lines.join('\n')}\n`);
}

/**
 * Replaces what these engines printed for these rules. A rule whose JavaScript has changed starts afresh.
 * @param {Rule[]} rules
 * @param {string[]} engines
 * @param {Recordings} recordings
 */
async function recordAgain(rules, engines, recordings) {
  for (const { name, fingerprint } of rules) {
    const old = recordings.get(name);
    const outputs = old?.fingerprint === fingerprint ? old.outputs : new Map();
    for (const [output, counts] of outputs) {
      for (const engine of engines) delete counts[engine];
      if (Object.keys(counts).length === 0) outputs.delete(output);
    }
    recordings.set(name, { fingerprint, outputs });
  }
  const versions = fs.existsSync(versionsFile) ? JSON.parse(fs.readFileSync(versionsFile, 'utf8')) : {};
  for (const [name, usualRuns] of Object.entries(runsOn)) {
    const fitting = rules.filter((rule) => (name.startsWith('node') ? !rule.needsBrowser : !rule.needsNode));
    if (fitting.length === 0 || !engines.includes(name)) continue;
    const engine = await openEngine(name);
    try {
      versions[name] = Object.values(engine.versions).join(', libuv ');
      for (const rule of fitting.filter(({ module }) => engine.hasModules || !module)) {
        const runs = (rule.races && runsOfRace.get(name)) || usualRuns;
        const outputs = /** @type {Outputs} */ (recordings.get(rule.name)?.outputs);
        const { outcomes } = await record(engine, rule, { runs, timeoutMs: 30000, timing: false });
        for (const { count, lines, exit, stopped } of outcomes) {
          const output = [stopped ?? exit ?? 0, ...lines].join('|');
          outputs.set(output, { ...outputs.get(output), [name]: count });
        }
      }
    } finally {
      await engine.close();
    }
  }
  fs.writeFileSync(versionsFile, `${JSON.stringify(versions, null, 2)}\n`);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { all: { type: 'boolean' }, engine: { type: 'string' } },
  });
  const engines = values.engine?.split(',') ?? Object.keys(runsOn);
  if (!engines.every((name) => name in runsOn)) throw new Error(`--engine takes any of ${Object.keys(runsOn)}.`);
  const [lister, ...names] = positionals;
  if (!lister) throw new Error('usage: record.js PATH/TO/rules_list_scripts [--engine NAMES] [--all | RULE... | SUBJECT...]');
  /** @type {Rule[]} */
  const rules = execFileSync(path.resolve(lister), { encoding: 'utf8' }).trim().split('\n').map((line) => JSON.parse(line));
  const unknown = names.find((name) => !rules.some((rule) => rule.name === name || rule.subject === name));
  if (unknown) throw new Error(`No rule or subject is named ${unknown}. See scenarios/.`);

  for (const subject of new Set(rules.map((rule) => rule.subject))) {
    const own = rules.filter((rule) => rule.subject === subject);
    const stored = load(subject);
    const wanted = own.filter((rule) => (names.length > 0
      ? names.includes(subject) || names.includes(rule.name)
      : values.all || stored.get(rule.name)?.fingerprint !== rule.fingerprint));
    if (wanted.length === 0 && (names.length > 0 || stored.size === own.length)) continue;
    await recordAgain(wanted, engines, stored);
    save(own, stored);
    console.log(`${subject}: recorded ${wanted.length} of ${own.length} rules`);
  }
}

main().catch((error) => {
  console.error(`record.js: ${error.message}`);
  process.exit(2);
});
