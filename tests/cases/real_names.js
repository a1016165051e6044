#!/usr/bin/env node
// Asks every real engine which names its globals and host objects have, and writes them to
// include/ctloop/js/hosts/real_names/. A name there that we do not model is a refusal; any other is truly missing.
'use strict';
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const NODES = [10, 11, 12, 14, 15, 16, 18, 20, 22, 24, 26];
const ENGINES = [...NODES.map((major) => `node${major}`), 'chromium', 'firefox'];

// Each subject is [an object, the prototype that another table describes]. Keep TAGS the same as in hosts/dom/tree.hpp.
const TAGS =
  'span button a b i u em strong small code input br div p ul ol li h1 section article aside nav main header footer hr';
const SUBJECTS = {
  node_globals: { node_global: 'global' },
  node_members: {
    process: '[process, require("events").prototype]',
    module: 'module',
    require_function: '[require, Function.prototype]',
    timeout: 'setTimeout(() => {})',
    immediate: 'setImmediate(() => {})',
    emitter: '[require("events"), Function.prototype]',
    emitter_prototype: 'new (require("events"))()',
    timers: 'require("timers")',
    timers_promises: 'require("timers/promises")',
    util: 'require("util")',
    fs: 'require("fs")',
    fs_promises: 'require("fs").promises',
    stats: 'require("fs").statSync(__filename)',
    buffer: 'Buffer.alloc(0)',
    perf_hooks: 'require("perf_hooks")',
    worker_threads: 'require("worker_threads")',
  },
  shared_members: {
    console: 'console',
    date: '[Date, Function.prototype]',
    date_prototype: 'Date.prototype',
    performance: 'typeof performance === "object" ? performance : require("perf_hooks").performance',
    event_target_prototype: 'new EventTarget()',
    event: '[Event, Function.prototype]',
    event_prototype: 'new Event("")',
    custom_event_prototype: '[new CustomEvent(""), Event.prototype]',
    channel_prototype: 'new MessageChannel()',
    port_prototype: '[new MessageChannel().port1, EventTarget.prototype]',
    message_event: '[new MessageEvent(""), Event.prototype]',
  },
  browser_globals: { window: '[window, EventTarget.prototype]' },
  browser_members: {
    error_event: '[new ErrorEvent(""), Event.prototype]',
    rejection_event: '[PromiseRejectionEvent.prototype, Event.prototype]',
    click_event: '[new PointerEvent(""), Event.prototype]',
    scheduler: 'scheduler',
    idle_deadline: 'IdleDeadline.prototype',
    observer_prototype: 'MutationObserver.prototype',
    mutation_record: 'MutationRecord.prototype',
    node_list: 'NodeList.prototype',
    node: '[Node.prototype, EventTarget.prototype]',
    text_node: '[new Text(), Node.prototype]',
    fragment: '[new DocumentFragment(), Node.prototype]',
    document: '[document, Node.prototype]',
    element: `[${JSON.stringify(`html head body ${TAGS}`.split(' '))}.map((tag) => document.createElement(tag)), Node.prototype]`,
  },
};

/**
 * Runs on the engine, and prints one line for the subject.
 * @param {string} label
 * @param {() => any} get
 */
function report(label, get) {
  let subject;
  try {
    subject = get();
  } catch (missing) {
    return;
  }
  const [objects, end] = Array.isArray(subject) ? subject : [subject, Object.prototype];
  const names = new Set();
  for (let object of [].concat(objects))
    for (; object && object !== end && object !== Object.prototype; object = Object.getPrototypeOf(object))
      for (const key of Reflect.ownKeys(object)) {
        const name = typeof key === 'string' ? key : `[${String(key).slice(7, -1)}]`;
        if (/^([\w$]+|\[Symbol\.\w+\])$/.test(name)) names.add(name);
      }
  console.log(label, ...names);
}

/** @param {boolean} isNode */
function probe(isNode) {
  const files = Object.entries(SUBJECTS).filter(([file]) => !file.startsWith(isNode ? 'browser' : 'node'));
  const calls = files.flatMap(([, subjects]) => Object.entries(subjects).map(([label, code]) => `report("${label}", () => ${code});`));
  if (isNode) calls.push('console.log("builtin_modules", ...require("module").builtinModules);');
  return `(() => { ${report}\n${calls.join('\n')} })();`;
}

/** @returns {Map<string, Map<string, string[]>>} for each subject and name, the engines that have it */
function record() {
  const found = new Map();
  for (const isNode of [true, false]) {
    const engines = ENGINES.filter((engine) => engine.startsWith('node') === isNode);
    const output = execFileSync(
      path.join(__dirname, '../conformance/engines/record.js'),
      ['--engine', engines.join(), '--runs', '1', '--batch', '-'],
      { input: JSON.stringify({ name: 'names', source: probe(isNode), module: false }), encoding: 'utf8' },
    );
    for (const { engine, outcomes } of output.trim().split('\n').map((line) => JSON.parse(line))) {
      if (outcomes[0].exit || outcomes[0].stopped) throw new Error(`${engine} did not finish. Run this again.`);
      for (const [label, ...names] of outcomes[0].lines.map((/** @type {string} */ line) => line.split(' '))) {
        if (!found.has(label)) found.set(label, new Map());
        for (const name of names.filter((/** @type {string} */ each) => !['outsideEvent', 'userClick'].includes(each)))
          found.get(label).set(name, [...(found.get(label).get(name) ?? []), engine]);
      }
    }
  }
  return found;
}

/** @param {string[]} engines */
function engineSet(engines) {
  const parts = [];
  for (let first = 0; first < NODES.length; ++first) {
    if (!engines.includes(ENGINES[first])) continue;
    let end = first;
    while (end < NODES.length && engines.includes(ENGINES[end])) ++end;
    parts.push(end < NODES.length ? `on_nodes(${NODES[first]}, ${NODES[end - 1]})` : first ? `on_node_from(${NODES[first]})` : 'on_node');
    first = end;
  }
  const browsers = engines.filter((engine) => !engine.startsWith('node'));
  if (browsers.length > 0) parts.push(browsers.length === 2 ? 'on_browsers' : `on_${browsers[0]}`);
  return parts.join(' | ').replace('on_node | on_browsers', 'everywhere');
}

/**
 * @param {string} label
 * @param {Map<string, string[]>} names
 */
function declaration(label, names) {
  const groups = new Map();
  for (const name of [...names.keys()].sort()) {
    const set = engineSet(names.get(name) ?? []);
    groups.set(set, [...(groups.get(set) ?? []), name]);
  }
  const rows = [...groups].map(([set, words]) => `  {${set}, "${words.join(' ')}"},`.replace(/(.{100,116} )(?=.{4})/g, '$1"\n   "'));
  return `inline constexpr name_group ${label}[] = {\n${rows.join('\n')}\n};\n`;
}

const found = record();
for (const [file, subjects] of Object.entries(SUBJECTS)) {
  const labels = [...Object.keys(subjects), ...(file === 'node_globals' ? ['builtin_modules'] : [])];
  fs.writeFileSync(
    path.join(__dirname, `../../include/ctloop/js/hosts/real_names/${file}.hpp`),
    `// Written by tests/cases/real_names.js from what the real engines have. Do not edit.
#pragma once
#include <ctloop/js/hosts/real_names/name_group.hpp>

namespace ctloop::detail::js::real {

// clang-format off
${labels.map((label) => declaration(label, found.get(label) ?? new Map())).join('')}// clang-format on

} // namespace ctloop::detail::js::real
`,
  );
}
