// The driver against real engines: those in CTLOOP_TEST_ENGINES, or else this Node and Chromium.
'use strict';
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, describe, it } = require('node:test');
const { openEngine, record } = require('./engines');

for (const name of (process.env.CTLOOP_TEST_ENGINES ?? 'node,chromium').split(',')) {
  describe(name, () => {
    let engine;
    before(async () => (engine = await openEngine(name)));
    after(() => engine.close());
    const outcomes = async (source, options) =>
      (await record(engine, { name, source, module: false }, { runs: 1, timeoutMs: 10000, ...options })).outcomes;
    const outcome = async (source, options) => (await outcomes(source, options))[0];
    const prints = async (source, ...lines) => {
      const result = await outcome(source);
      assert.deepEqual([result.lines, result.stopped], [lines, undefined]);
    };

    it('counts equal outputs, each from a fresh global', async () => {
      const [only, ...others] = await outcomes('console.log(typeof mark); mark = 1', { runs: 3 });
      assert.deepEqual([only.count, only.lines, others], [3, ['undefined'], []]);
    });
    it('keeps different outputs apart', async () =>
      assert.equal((await outcomes('console.log(Math.random())', { runs: 2 })).length, 2));
    it('keeps empty lines and UTF-8', () => prints('console.log("é\\n事件"); console.log("")', 'é', '事件', ''));
    it('waits for a late timer, and not for a cleared one', () =>
      prints('clearTimeout(setInterval(() => {}, 1e6)); setTimeout(() => console.log("late"), 300)', 'late'));
    it('stops an endless interval', async () =>
      assert.equal((await outcome('setInterval(() => {}, 5)', { timeoutMs: 200 })).stopped, 'timeout'));
    it('stops an endless loop, and goes on', async () => {
      assert.equal((await outcome('for (;;);', { timeoutMs: 100 })).stopped, 'timeout');
      await prints('console.log("alive")', 'alive');
    });
    it('delivers outside events by their time', () =>
      prints('outsideEvent(400, () => console.log("b")); outsideEvent(5, () => console.log("a"))', 'a', 'b'));
    it('measures a stall', async () => {
      const source = 'setTimeout(() => console.log("b"), 1); for (const end = Date.now() + 30; Date.now() < end;); console.log("a")';
      const { lines, runs: [run] } = await outcome(source, { timing: true });
      assert.deepEqual(lines, ['a', 'b']);
      assert.ok(run.latestTimerMs > 25 && run.longestGapMs > 25 && run.cpuMs > 0, JSON.stringify(run));
    });

    if (name.startsWith('node')) {
      it('records the exit status', async () => assert.equal((await outcome('process.exitCode = 7')).exit, 7));
      return;
    }
    it('waits for a long exchange of messages', () =>
      prints(`const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data < 2000 ? port2.postMessage(data + 1) : console.log('end'));
        port2.postMessage(0);`, 'end'));
    it('ends with a message that is never delivered', () => prints('new MessageChannel().port1.postMessage(0)'));
    it('enters a module', async () =>
      assert.deepEqual((await engine.run({ source: 'await 0; console.log(this)', module: true }, { timeoutMs: 10000 })).lines, ['undefined']));
    it('clicks as a user does', () =>
      prints(`document.body.innerHTML = '<div id="outer"><div id="inner"></div></div>';
        for (const node of [inner, outer]) node.onclick = (event) => {
          queueMicrotask(() => console.log('job'));
          console.log(node.id, event.isTrusted);
        };
        userClick('inner', 10);
        userClick('outer', 200);`, 'inner true', 'job', 'outer true', 'job', 'outer true', 'job'));
    it('reports a click on nothing', async () => assert.match((await outcome('userClick("typo", 0)')).stopped, /typo/));
  });
}

describe('record.js', () => {
  const command = (input, ...args) =>
    spawnSync(process.execPath, [path.join(__dirname, 'record.js'), '--batch', '-', ...args], { input, encoding: 'utf8' });

  it("keeps other engines' recordings", () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'ctloop-test-'));
    fs.writeFileSync(path.join(folder, 'a.json'), '{"other": 1}');
    command('{"name": "a", "source": "console.log(1)"}', '--engine', 'node', '--runs', '2', '--out', folder);
    assert.deepEqual(JSON.parse(fs.readFileSync(path.join(folder, 'a.json'), 'utf8')), {
      other: 1,
      [`node${parseInt(process.versions.node)}`]: {
        version: process.version,
        libuv: process.versions.uv,
        outcomes: [{ count: 2, lines: ['1'], exit: 0 }],
      },
    });
    fs.rmSync(folder, { recursive: true });
  });

  it('names the cause of bad input', () => {
    const script = '{"name": "a", "source": ""}\n';
    for (const [input, args, cause] of [
      [script, ['--engine', 'safari'], /no engine "safari"/],
      [script, ['--engine', 'node', '--runs', '0'], /--runs takes/],
      [script + '{"name": "b"}', ['--engine', 'node'], /:2: "source"/],
      [script + script, ['--engine', 'node'], /Two scripts are named a/],
    ]) {
      const { status, stderr } = command(input, ...args);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });
});
