// Runs scripts in a headless Chromium or Firefox: one browser for many runs, one fresh frame for each.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const puppeteer = require('puppeteer-core');
const { startPageServer } = require('./page_server');
const { openStage, prepareFrame, runInFrame } = require('./page_stage');
const { contentProcesses, watchScheduler } = require('./scheduler_use');

/** @import { Engine } from './types' */

/** A page that has not answered this long after a run's time-out is stuck in a loop. */
const hangMs = 3000;

/** @type {Record<string, {program: string, options: puppeteer.LaunchOptions}>} */
const browsers = {
  chromium: {
    program: 'chromium',
    options: {
      browser: 'chrome',
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    },
  },
  firefox: {
    program: 'firefox-esr',
    options: {
      browser: 'firefox',
      extraPrefsFirefox: {
        'network.dns.disabled': true,
        'network.proxy.type': 0,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'dom.push.connection.enabled': false,
      },
    },
  },
};

/**
 * @param {string} name
 * @returns {string}
 */
function findBrowser(name) {
  const setting = `CTLOOP_${name.toUpperCase()}`;
  const { program } = browsers[name];
  const onPath = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, program));
  const found = process.env[setting] ?? onPath.find((file) => fs.existsSync(file));
  if (!found) throw new Error(`${program} is not on the PATH. Install it, or set ${setting} to the program.`);
  return found;
}

/**
 * @param {string} name
 * @param {string} url
 */
async function launch(name, url) {
  const options = { ...browsers[name].options, executablePath: findBrowser(name), networkEnabled: false, protocolTimeout: 0 };
  const browser = await puppeteer.launch(options);
  const [page] = await browser.pages();
  await page.goto(url);
  await page.evaluate(openStage);
  const child = /** @type {import('node:child_process').ChildProcess} */ (browser.process());
  return { browser, page, processes: contentProcesses(Number(child.pid)) };
}

/**
 * @param {string} name
 * @returns {Promise<Engine>}
 */
async function openBrowser(name) {
  findBrowser(name);
  let clicks = Promise.resolve();
  const server = await startPageServer((x, y) => {
    clicks = clicks.then(() => session.page.mouse.click(x, y)).catch((error) => console.error(`userClick: ${error}`));
  });
  let session = await launch(name, server.url);

  /** @type {Engine['run']} */
  async function run(script, { timeoutMs, timing }) {
    server.serve(script.source);
    await session.page.evaluate(prepareFrame, timing);
    const watchers = timing ? session.processes.map(watchScheduler) : [];

    /** @type {NodeJS.Timeout | undefined} */
    let watchdog;
    /** @type {string | null} */
    const answer = await Promise.race([
      session.page.evaluate(runInFrame, script.module, timeoutMs),
      new Promise((resolve) => (watchdog = setTimeout(resolve, timeoutMs + hangMs, null))),
    ]).finally(() => clearTimeout(watchdog));
    const latestInputMs = server.serve('');

    if (answer === null) {
      await session.browser.close();
      session = await launch(name, server.url);
      return { lines: [], stopped: 'timeout' };
    }
    await clicks;
    // The page lives in the process that worked the most.
    const [scheduler] = watchers.map((read) => read()).sort((a, b) => b.cpuMs - a.cpuMs);
    return { ...JSON.parse(answer), scheduler, latestInputMs };
  }

  /**
   * Now and then Firefox aims a click by the layout from before its element was there. Such a run shows nothing.
   * @type {Engine['run']}
   */
  async function runUntilClicksHit(script, options) {
    for (let attempt = 1; ; ++attempt) {
      const result = await run(script, options);
      if (attempt === 4 || !result.stopped?.startsWith('userClick hit nothing')) return result;
    }
  }

  // A browser is busy with itself just after it starts.
  for (let i = 0; i < 10; ++i) await run({ name, source: '', module: false }, { timeoutMs: 10000, timing: false });

  return {
    name,
    versions: { version: (await session.browser.version()).replace(/^.*\//, '') },
    hasModules: true,
    run: runUntilClicksHit,
    async close() {
      await session.browser.close();
      server.close();
    },
  };
}

module.exports = { openBrowser };
