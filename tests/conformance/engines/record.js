#!/usr/bin/env node
// Runs scripts on real engines and records every distinct output. See ../README.md.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { openEngine, record } = require('./engines');

/** @import { Script } from './types' */

const usage = `usage: record.js --engine NAME[,NAME...] [OPTION...] [FILE.js | FILE.mjs]...
  --engine NAMES  node (the one running this), node10 ... node26, chromium, firefox
  --runs N        runs of each script on each engine (5)
  --batch FILE    more scripts, one {"name", "source", "module"} a line; - reads standard input
  --out FOLDER    also store each recording in FOLDER/NAME.json, keeping the other engines' entries
  --timeout MS    stop a run after this long (5000)
  --slow-clock N  slow Node's clock down N times, with faketime
  --timing        add each run's timestamps and the time that it waited for a core`;

/**
 * @param {string} option
 * @param {string} text
 * @returns {number}
 */
function positiveInteger(option, text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${option} takes a whole number from 1 up, not "${text}".`);
  return Number(text);
}

/**
 * @param {string} file
 * @returns {Script}
 */
function readScript(file) {
  const { name, ext } = path.parse(file);
  if (ext !== '.js' && ext !== '.mjs') throw new Error(`${file}: a script's name must end in .js or .mjs.`);
  return { name, source: fs.readFileSync(file, 'utf8'), module: ext === '.mjs', path: path.resolve(file) };
}

/**
 * @param {string} file
 * @returns {Script[]}
 */
function readBatch(file) {
  return fs.readFileSync(file === '-' ? 0 : file, 'utf8').split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const { name, source, module = false } = JSON.parse(line);
      if (typeof name !== 'string' || !/^[^/\\]+$/.test(name)) throw new Error('"name" must be text with no slash');
      if (typeof source !== 'string') throw new Error('"source" must be text');
      if (typeof module !== 'boolean') throw new Error('"module" must be true or false');
      return [{ name, source, module }];
    } catch (error) {
      throw new Error(`${file}:${index + 1}: ${/** @type {Error} */ (error).message}`);
    }
  });
}

/**
 * Sets one engine's entry in a file of recordings, which has one engine a line.
 * @param {string} file
 * @param {string} engine
 * @param {import('./engines').Recording} recording
 */
function store(file, engine, recording) {
  const entries = { ...(fs.existsSync(file) && JSON.parse(fs.readFileSync(file, 'utf8'))), [engine]: recording };
  const lines = Object.entries(entries).map(([name, entry]) => `${JSON.stringify(name)}: ${JSON.stringify(entry)}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.new`, `{\n${lines.join(',\n')}\n}\n`);
  fs.renameSync(`${file}.new`, file);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      engine: { type: 'string' },
      runs: { type: 'string', default: '5' },
      batch: { type: 'string' },
      out: { type: 'string' },
      timeout: { type: 'string', default: '5000' },
      'slow-clock': { type: 'string', default: '1' },
      timing: { type: 'boolean', default: false },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(usage);
  if (!values.engine || (positionals.length === 0 && !values.batch)) throw new Error(`Name an engine and a script.\n${usage}`);
  const options = {
    runs: positiveInteger('runs', values.runs),
    timeoutMs: positiveInteger('timeout', values.timeout),
    timing: values.timing,
    slowClock: positiveInteger('slow-clock', values['slow-clock']),
  };
  const scripts = [...positionals.map(readScript), ...(values.batch ? readBatch(values.batch) : [])];
  const names = new Set();
  for (const { name } of scripts) {
    if (names.has(name)) throw new Error(`Two scripts are named ${name}. Rename one, or their recordings would mix.`);
    names.add(name);
  }

  for (const name of values.engine.split(',')) {
    const engine = await openEngine(name);
    try {
      for (const script of scripts) {
        if (script.module && !engine.hasModules) {
          console.error(`${script.name}: left out on ${engine.name}, which has no module entry`);
          continue;
        }
        const recording = await record(engine, script, options);
        console.log(JSON.stringify({ name: script.name, engine: engine.name, ...recording }));
        if (values.out) store(path.join(values.out, `${script.name}.json`), engine.name, recording);
      }
    } finally {
      await engine.close();
    }
  }
}

main().catch((error) => {
  // Exit outright: a browser that failed to start leaves its server listening.
  process.stdout.write('', () => {
    console.error(`record.js: ${error.message}`);
    process.exit(2);
  });
});
