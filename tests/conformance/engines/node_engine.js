// Runs a script on a real Node: one process a run, with nothing preloaded unless the run needs it.
'use strict';
const { execFileSync, spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { makeDueQueue } = require('./due_queue');

/** @import { Engine, Run, RunOptions, Script } from './types' */

const outputLimit = 16 * 2 ** 20;
const outsideChannels = 32; // As in node_outside.js.

/**
 * @param {string} name `node` for the one that runs this driver, or `nodeNN`
 * @returns {string}
 */
function findNode(name) {
  const cache = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
  const installed = path.join(process.env.CTLOOP_ENGINES || path.join(cache, 'ctloop/engines'), name, 'bin/node');
  if (name !== 'node' && fs.existsSync(installed)) return installed;
  if (name === 'node' || name === `node${parseInt(process.versions.node)}`) return process.execPath;
  throw new Error(`${installed} is missing. Run setup.sh ${name}, or set CTLOOP_ENGINES to the folder that has it.`);
}

/**
 * The environment in which libfaketime slows a process's clocks and sleeps, so that code seems to take less time.
 * @param {number} factor
 */
function slowClockEnvironment(factor) {
  const FAKETIME = `+0 x${1 / factor}`;
  const library = execFileSync('faketime', ['-m', '-f', FAKETIME, 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' });
  return { FAKETIME, LD_PRELOAD: library.trim() };
}

/**
 * @param {string} program
 * @param {string} file
 * @param {RunOptions & {outside: boolean}} options
 * @returns {Promise<Run>}
 */
function runProcess(program, file, { timeoutMs, timing, slowClock = 1, outside }) {
  const preloads = [...(outside ? ['node_outside.js'] : []), ...(timing ? ['node_timing.js'] : [])];
  const child = spawn(program, [...preloads.flatMap((each) => ['--require', path.join(__dirname, each)]), file], {
    cwd: path.dirname(file),
    // NODE_OPTIONS, FORCE_COLOR and UV_THREADPOOL_SIZE would all change the result.
    env: slowClock > 1 ? slowClockEnvironment(slowClock) : {},
    stdio: ['ignore', 'pipe', 'ignore', timing ? 'pipe' : 'ignore', ...Array(outside ? outsideChannels : 0).fill('pipe')],
  });
  const [, stdout, , report, ...channels] = /** @type {import('node:net').Socket[]} */ (/** @type {unknown} */ (child.stdio));

  let output = '';
  let measured = '';
  /** @type {string | undefined} */
  let stopped;
  /** @param {string} reason */
  const stop = (reason) => {
    stopped ??= reason;
    child.kill('SIGKILL');
  };
  const timer = setTimeout(stop, timeoutMs, 'timeout');
  const input = makeDueQueue();

  stdout.setEncoding('utf8').on('data', (text) => {
    if (output.length > outputLimit) stop('output limit');
    else output += text;
  });
  report?.setEncoding('utf8').on('data', (text) => (measured += text));
  for (const channel of channels) {
    channel.on('data', (at) => input.add(Number(at), () => channel.write('!')));
    channel.on('error', () => {}); // The script may exit with an event still on its way.
  }

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (exit, signal) => {
      clearTimeout(timer);
      const latestInputMs = input.clear();
      const lines = output ? output.replace(/\n$/, '').split('\n') : [];
      if (stopped || signal) resolve({ lines, exit: null, stopped: stopped ?? String(signal) });
      else resolve({ lines, exit, latestInputMs, ...(measured && JSON.parse(measured)) });
    });
  });
}

/**
 * @param {string} name
 * @returns {Engine}
 */
function openNode(name) {
  const program = findNode(name);
  const versions = JSON.parse(execFileSync(program, ['-p', 'JSON.stringify(process.versions)'], { encoding: 'utf8' }));
  const major = parseInt(versions.node);
  if (name !== 'node' && name !== `node${major}`) {
    throw new Error(`${program} is Node ${versions.node}. Remove its folder and run setup.sh ${name}.`);
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'ctloop-node-'));

  /** @param {Script} script */
  const fileOf = (script) => {
    if (script.path) return script.path;
    const file = path.join(scratch, script.module ? 'script.mjs' : 'script.js');
    fs.writeFileSync(file, script.source);
    return file;
  };

  return {
    name: `node${major}`,
    versions: { version: `v${versions.node}`, libuv: versions.uv },
    hasModules: major >= 12,
    run: (script, options) =>
      runProcess(program, fileOf(script), { ...options, outside: /\boutsideEvent\b/.test(script.source) }),
    close: async () => fs.rmSync(scratch, { recursive: true }),
  };
}

module.exports = { findNode, openNode };
