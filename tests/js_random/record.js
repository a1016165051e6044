#!/usr/bin/env node
// Reads programs, one a line, and writes them back with what real engines print. See README.md.
'use strict';
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { findNode } = require('../conformance/engines/node_engine.js');

const everyEngine = '10,11,12,14,15,16,18,20,22,24,26,chromium,firefox';
const { values: options } = parseArgs({
  options: { engines: { type: 'string', default: everyEngine }, digest: { type: 'boolean', default: false } },
});

/** @param {string} text */
const onOneLine = (text) => text.replaceAll('\n', '⏎').replaceAll('\0', '␀');

/** FNV-1a. @param {string} text */
const digestOf = (text) =>
  `#${Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0}`;

/** @param {string} program @param {string[]} args @param {string} input */
const outputOf = (program, args, input) => execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 30 });

/** @param {string} engine @param {string[]} sources @returns {string[]} */
function run(engine, sources) {
  if (/^\d/.test(engine)) {
    const script = path.join(__dirname, 'run_in_contexts.js');
    return JSON.parse(outputOf(findNode(`node${engine}`), [script], JSON.stringify(sources)));
  }
  const driver = path.join(__dirname, '../conformance/engines/record.js');
  const batch = sources.map((source, index) => JSON.stringify({ name: `program${index}`, source })).join('\n');
  const results = outputOf(process.execPath, [driver, '--engine', engine, '--runs', '1', '--batch', '-'], batch);
  return results.trim().split('\n').map((line) => JSON.parse(line).outcomes[0].lines.join('\n'));
}

const lines = fs.readFileSync(0, 'utf8').trimEnd().split('\n').filter((line) => !line.startsWith('\t'));
const programs = lines.filter((line) => line !== '' && !line.startsWith('//'));
const sources = programs.map((line) => line.replace(/^seed \d+ /, '').replaceAll('⏎', '\n'));
const outputs = options.engines.split(',').map((engine) => ({ engine, printed: run(engine, sources) }));

let index = 0;
for (const line of lines) {
  const seed = /^seed \d+ /.exec(line)?.[0];
  console.log(seed ? seed + digestOf(line.slice(seed.length)) : line);
  if (line !== programs[index]) continue;
  /** @type {Map<string, string[]>} */
  const enginesByText = new Map();
  for (const { engine, printed } of outputs) {
    const text = onOneLine(printed[index]);
    enginesByText.set(text, [...(enginesByText.get(text) ?? []), engine]);
  }
  for (const [text, engines] of enginesByText) console.log(`\t${engines.join(' ')}\t${options.digest ? digestOf(text) : text}`);
  ++index;
}
