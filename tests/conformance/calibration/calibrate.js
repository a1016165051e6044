#!/usr/bin/env node
// Runs the probes on real engines, and prints the distribution of each measure as Markdown.
'use strict';
const os = require('node:os');
const { parseArgs } = require('node:util');
const { openEngine } = require('../engines/engines');
const probes = require('./probes');

/**
 * The whole of a probe's script. It prints the samples as its last line, so that printing them disturbs none.
 * @param {import('./probes').Probe} probe
 */
function harness(probe) {
  const now = typeof process === 'undefined' ? () => performance.now() : () => {
    const [seconds, nanoseconds] = process.hrtime();
    return seconds * 1e3 + nanoseconds / 1e6;
  };
  /** @type {[string, number][]} */
  const samples = [];
  now();
  probe(now, (measure, ms) => samples.push([measure, ms]), () => console.log(JSON.stringify(samples)));
}

/**
 * @param {string} name
 * @param {number} runs
 * @param {string | undefined} wanted the name of the one probe to run
 * @returns {Promise<string>} the engine's section of the report
 */
async function calibrate(name, runs, wanted) {
  const engine = await openEngine(name);
  const loadBefore = os.loadavg()[0];
  /** @type {Map<string, number[]>} */
  const measures = new Map();
  try {
    for (const { probe, only, module = false } of probes) {
      if (wanted && probe.name !== wanted) continue;
      if ((only && (only === 'node') !== name.startsWith('node')) || (module && !engine.hasModules)) continue;
      const script = { name: probe.name, source: `(${harness})(${probe});`, module };
      for (let i = 0; i < runs; ++i) {
        const { lines, exit, stopped } = await engine.run(script, { timeoutMs: 10000, timing: false });
        if (exit || stopped) throw new Error(`The probe ${probe.name} failed on ${name}: ${stopped ?? `exit ${exit}`}`);
        for (const [measure, ms] of JSON.parse(lines[lines.length - 1])) {
          const key = module ? `${measure}, module` : measure;
          measures.set(key, measures.get(key) ?? []).get(key)?.push(ms);
        }
      }
    }
  } finally {
    await engine.close();
  }

  const rows = [...measures].map(([measure, samples]) => {
    samples.sort((a, b) => a - b);
    const ranks = [0, 0.5, 0.9, 0.99, 1].map((share) => samples[Math.max(0, Math.ceil(share * samples.length) - 1)]);
    return `| ${measure} | ${samples.length} | ${ranks.map((ms) => ms.toFixed(3)).join(' | ')} |`;
  });
  const { version, libuv } = engine.versions;
  return `## ${engine.name}

Version ${version}${libuv ? `, libuv ${libuv}` : ''}. Load average ${loadBefore.toFixed(1)} before, ${os.loadavg()[0].toFixed(1)} after.

| Measure | Samples | Least | Median | 90% | 99% | Most |
|---|--:|--:|--:|--:|--:|--:|
${rows.join('\n')}`;
}

async function main() {
  const { values } = parseArgs({
    options: {
      engine: { type: 'string', default: 'node10,node22,node26,chromium,firefox' },
      runs: { type: 'string', default: '100' },
      probe: { type: 'string' },
    },
  });
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) throw new Error(`--runs takes a whole number from 1 up, not "${values.runs}".`);
  if (values.probe && !probes.some(({ probe }) => probe.name === values.probe)) {
    throw new Error(`There is no probe "${values.probe}". probes.js lists them.`);
  }
  console.log(`# Calibration

Milliseconds, as printed by \`nice -n ${os.getPriority()} tests/conformance/calibration/calibrate.js --engine ${values.engine} --runs ${runs}${values.probe ? ` --probe ${values.probe}` : ''}\`
on ${os.cpus().length} cores of ${os.cpus()[0].model}. [probes.js](probes.js) defines each measure. Node's \`console.log\` writes to a
pipe; a browser's is the driver's collector. The load average includes the engine itself.`);
  for (const name of values.engine.split(',')) console.log(`\n${await calibrate(name, runs, values.probe)}`);
}

main().catch((error) => {
  console.error(`calibrate.js: ${error.message}`);
  process.exit(2);
});
