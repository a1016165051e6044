// Steps through the pages of write_pages.cpp in Chromium, and compares what they show with the raw traces.
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, afterEach, before, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const puppeteer = require('puppeteer-core');

const folder = process.argv[2];
const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
const faults = [];
let browser;
let page;

before(async () => {
  const args = ['--disable-gpu', '--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND'];
  if (process.getuid() === 0) args.push('--no-sandbox');
  browser = await puppeteer.launch({ executablePath: process.env.CTLOOP_CHROMIUM, pipe: true, args });
  page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || faults.push(`fetched ${request.url()}`));
});
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(() => browser.close());

/** Returns the raw traces, by runtime and order. */
async function open(name, width = 1280) {
  await page.setViewport({ width, height: 800 });
  await page.goto(pathToFileURL(path.join(folder, `${name}.html`)).href);
  return JSON.parse(read(`${name}.json`));
}

const text = (selector) => page.$eval(selector, (element) => element.textContent);
const texts = (selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent));

function readPane(letter) {
  const pane = document.querySelector(`.pane.${letter}`);
  const all = (selector, within = pane) => [...within.querySelectorAll(selector)];
  const queues = {};
  for (const lane of all('dd')) {
    const names = all('.job span', lane).map((name) => name.textContent);
    if (names.length > 0) queues[lane.dataset.queue] = [...names, ...all('.more', lane).map((more) => more.textContent)];
  }
  return {
    queues,
    running: pane.querySelector('.running .job')?.textContent,
    phase: pane.querySelector('.phase[aria-current=true]')?.textContent,
    clock: pane.querySelector('.clock').textContent,
    lines: all('.console .line').map((line) => line.textContent),
    line: Number(document.querySelector(`#source .${letter} .number`)?.textContent ?? 0),
  };
}
const shown = (letter) => page.evaluate(readPane, letter);

/** The state at the start of each callback, from the raw events alone. A callback that prints nothing has no name. */
function statesIn({ trace, lines }) {
  const states = [];
  const waiting = [];
  let printed = 0;
  let running;
  let starting; // A step takes in all that happens before the next statement.
  for (const [kind, queue, phase, turn, time, callback, instance, delay, line] of trace) {
    const id = [queue, callback, instance].join();
    const index = waiting.findIndex((job) => job.id === id);
    if (kind === 'queued') waiting.push({ id, queue, due: delay < 0 ? -1 : time + delay });
    if (kind === 'cancelled' && index >= 0) waiting.splice(index, 1);
    if (kind === 'ran') {
      running = index >= 0 ? waiting.splice(index, 1)[0] : { name: queue === 'entry' ? 'script' : undefined };
      states.push((starting = { running, phase, turn, time }));
    }
    if (kind === 'printed') {
      running.name ??= `"${lines[line]}"`;
      ++printed;
    }
    if (kind === 'reached') starting = undefined;
    if (starting) Object.assign(starting, { printed, waiting: [...waiting] });
  }
  return states;
}

function expectState(view, state, lines) {
  const quiet = (name) => name.replace(/^((from )?line \d+|\(internal\))$/, 'quiet');
  const queues = {};
  for (const job of [...state.waiting].sort((a, b) => a.due - b.due)) (queues[job.queue] ??= []).push(job.name ?? 'quiet');
  for (const names of Object.values(queues)) if (names.length > 6) names.splice(6, Infinity, `+${names.length - 6} more`);
  const inLoop = !['entry', 'exit'].includes(state.phase);
  assert.deepEqual(Object.fromEntries(Object.entries(view.queues).map(([key, names]) => [key, names.map(quiet)])), queues);
  assert.equal(quiet(view.running), state.running.name ?? 'quiet');
  assert.equal(view.phase, inLoop ? state.phase : undefined);
  assert.equal(view.clock, `${inLoop ? `turn ${state.turn}` : state.phase}\n${state.time} ms`);
  assert.deepEqual(view.lines, lines.slice(0, state.printed).slice(-100));
}

/** Goes to the end and back by key, and checks one pane. */
async function walk(letter, order) {
  await page.keyboard.press('Home');
  const count = await page.$eval('#slider', (slider) => Number(slider.max));
  const views = [await shown(letter)];
  const states = statesIn(order);
  for (let step = 1; step <= count; ++step) {
    await page.keyboard.press('ArrowRight');
    views.push(await shown(letter));
    if (/starts\.|Taken from|Called as/.test(await text(`.pane.${letter} .story`)))
      expectState(views[step], states.shift(), order.lines);
  }
  assert.deepEqual(states, []);
  assert.deepEqual(views[count].queues, {});
  assert.deepEqual(views[count].lines, order.lines);
  const marked = new Set(views.map((view) => view.line));
  for (const event of order.trace) if (event[0] === 'reached') assert.ok(marked.has(event[9]), `line ${event[9]}`);
  for (let step = count - 1; step >= 0; --step) {
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual(await shown(letter), views[step]);
  }
}

test('the script passes tsc', () => {
  const script = path.join(folder, 'script.mjs');
  fs.writeFileSync(script, read('race.html').match(/<script type="module">(.*)<\/script>/s)[1]);
  const options = '--allowJs --checkJs --noEmit --strict --noUnusedLocals --skipLibCheck --target es2022'.split(' ');
  const tsc = [require.resolve('typescript/bin/tsc'), ...options, '--lib', 'es2022,dom,dom.iterable', script];
  const result = spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' });
  assert.equal(result.status, 0, result.stdout + result.stderr);
});

test('each pane follows its trace, forwards and backwards', async () => {
  const [inBrowser, inNode10] = await open('four_timers');
  await walk('a', inBrowser[0]);
  await walk('b', inNode10[0]);
  await walk('a', (await open('node'))[0][0]);
  assert.match(await text('.pane.b .reason'), /^Refused: stat_file: browsers do not have/);
  await walk('b', (await open('browser'))[1][0]);
});

test('the buttons move, and the first difference is marked', async () => {
  await open('four_timers');
  await page.click('#difference');
  const [a, b] = [await shown('a'), await shown('b')];
  assert.deepEqual([a.running, a.line, b.running, b.line], ['"promise2"', 4, '"setTimeout3"', 11]);
  assert.deepEqual(b.queues, { microtasks: ['"promise2"'], timers: ['"setTimeout4"'] });
  await page.click('#next');
  assert.deepEqual(await texts('.console .differs'), ['promise2', 'setTimeout3']);
  await page.click('#back');
  assert.deepEqual(await texts('.console .differs'), []);
  await page.click('#back-callback');
  assert.equal((await shown('a')).running, '"setTimeout2"');
  await page.click('#next-callback');
  assert.deepEqual(await shown('a'), a);
  await page.click('#last');
  assert.equal((await shown('a')).lines.length, 8);
  await page.click('#first');
  assert.match(await text('#position'), /^step 0 /);

  await page.select('.pane.b .runtime', 'node22');
  assert.equal(await text('#verdict'), 'A and B print the same lines.');
});

test("a race's orders can be chosen, each with its reason", async () => {
  const [orders] = await open('race');
  assert.match(await text('.pane.a .reason'), /A race between 2 orders\. Order 1: the steady schedule/);
  assert.match(await text('#verdict'), /A prints “timeout”, and B prints “immediate”/);
  await page.select('.pane.a .order', '1');
  assert.match(await text('.pane.a .reason'), /Order 2: the clock did not tick/);
  await walk('a', orders[1]);
});

test('labels stay text', async () => {
  await open('markup');
  const image = `<img src=x onerror="document.title='lost'"> & \\ \ufffd\n中文`;
  for (let step = 0; step < 10; ++step) {
    assert.equal((await page.$$('b:not(.letter), img')).length, 0);
    await page.keyboard.press('ArrowRight');
  }
  assert.deepEqual((await shown('a')).lines, ['<!--<script>', image, '</script><b>']);
  assert.equal(await page.title(), '</title></script><b>');
});

test('a trace of 5,000 steps is right, and only a window of it is in the page', async () => {
  const [[order]] = await open('long');
  assert.ok((await page.$eval('#slider', (slider) => Number(slider.max))) >= 5000);
  const states = statesIn(order);
  for (let i = 0; i < 2; ++i) await page.click('#next-callback');
  expectState(await shown('a'), states[1], order.lines);
  await page.keyboard.press('End');
  await page.click('#back-callback');
  expectState(await shown('a'), states.at(-1), order.lines);
  assert.ok((await page.evaluate(() => document.querySelectorAll('*').length)) < 1000);
});

test('it fits a narrow window, and follows the dark scheme', async () => {
  await open('node', 340);
  await page.keyboard.press('End');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
  const brightness = async (value) => {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  };
  assert.ok((await brightness('dark')) < 60 && (await brightness('light')) > 200);
});
