// Runs each program of a JSON array on standard input in a fresh context, and prints the array of their outputs.
// It runs on every recorded Node, so it keeps to the syntax of Node 10.
'use strict';
const fs = require('fs');
const util = require('util');
const vm = require('vm');

/** @param {string} source @returns {Promise<string>} */
async function run(source) {
  /** @type {string[]} */
  const lines = [];
  /** @param {unknown[]} values */
  const log = (...values) => void lines.push(util.format(...values));
  try {
    // The function stands for a CommonJS module's.
    vm.runInNewContext(`(function (console) {${source}\n})`).call({}, { log });
  } catch (error) {
    lines.push('uncaught');
  }
  await new Promise((resolve) => setImmediate(resolve));
  return lines.join('\n');
}

async function main() {
  const outputs = [];
  for (const source of JSON.parse(fs.readFileSync(0, 'utf8'))) outputs.push(await run(source));
  console.log(JSON.stringify(outputs));
}

main();
