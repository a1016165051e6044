// The script of the step-through page. It knows no rule of any loop: each job says at which steps it waits.
// tests/print/page.test.js takes it from a page and has tsc check it.
#pragma once

namespace ctloop::detail {

inline constexpr char page_script[] = R"js(
/**
 * @typedef {[queue: string, name: string, line: number, due: number, queuedAt: number, leftAt: number,
 *   isCancelled: number]} JobFields
 * @typedef {[phase: string, turn: number, time: number, running: number, startsJob: number, line: number,
 *   linesPrinted: number]} StepFields
 * @typedef {{reason: string, exitStatus: number, lines: string[], jobs: JobFields[], steps: StepFields[]}} Order
 * @typedef {{title: string, standing: string, phases: string[], queues: string[], orders: (Order | null)[]}} Runtime
 * @typedef {ReturnType<typeof readJob>} Job
 * @typedef {ReturnType<typeof readStep>} Step
 */
const none = -1;
const shownInQueue = 6;
const shownInConsole = 100;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** Text enters the page only as text, through here or `textContent`.
 * @type {(tag: string, className: string, ...children: (string | Node)[]) => HTMLElement} */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {JobFields} fields */
function readJob([queue, name, line, due, queuedAt, leftAt, isCancelled]) {
  return { queue, name, line, due, queuedAt, leftAt: leftAt === none ? Infinity : leftAt, isCancelled };
}

/** @param {StepFields} fields */
function readStep([phase, turn, time, running, startsJob, line, linesPrinted]) {
  return { phase, turn, time, running, startsJob, line, linesPrinted };
}

/** @type {(text: string) => string} */
const quote = (text) => `“${[...text.slice(0, 120)].slice(0, 60).join('')}${[...text].length > 60 ? '…' : ''}”`;

/** @type {(job: Job, isFresh: boolean, showsDue: boolean) => HTMLElement} */
function chip(job, isFresh, showsDue) {
  const item = make('li', isFresh ? 'job fresh' : 'job', make('span', '', job.name));
  if (showsDue) item.append(make('small', '', `at ${job.due} ms`));
  item.dataset.queue = job.queue;
  if (job.line > 0) item.title = `line ${job.line}`;
  return item;
}

/** @type {(text: string, index: number) => HTMLElement} */
function sourceLine(text, index) {
  const words = 'async|await|catch|class|const|else|finally|for|function|if|import|let|new|return|throw|try|var|while';
  const tokens = new RegExp(String.raw`('[^']*'|"[^"]*"|\x60[^\x60]*\x60|//.*|\b(?<!\.)(?:${words})\b)`);
  const item = make('li', '', make('span', 'number', String(index + 1)));
  item.style.setProperty('--indent', `${Math.min(text.search(/\S|$/), 12) + 4}ch`);
  text.split(tokens).forEach((piece, at) => {
    const kind = piece[0] === '/' ? 'comment' : /\w/.test(piece[0]) ? 'keyword' : 'string';
    item.append(at % 2 === 0 ? piece : make('span', kind, piece));
  });
  return item;
}

/** Scrolls the list alone, where `scrollIntoView` would move the page too.
 * @type {(list: HTMLElement, item: HTMLElement) => void} */
function reveal(list, item) {
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) list.scrollTop = item.offsetTop - list.clientHeight / 2;
}

/** One order of one runtime. */
class Pane {
  /** @type {Step[]} */ steps = [];
  /** @type {Job[]} */ jobs = [];
  /** @type {Job[]} */ jobsByDue = [];
  /** @type {string[]} */ lines = [];
  exitStatus = 0;

  /** @param {string} letter @param {number} runtime @param {number} order */
  constructor(letter, runtime, order) {
    const template = /** @type {HTMLTemplateElement} */ (find('#pane'));
    this.letter = letter;
    this.root = /** @type {HTMLElement} */ (find('.pane', template.content).cloneNode(true));
    this.root.classList.add(letter);
    find('.letter', this.root).textContent = letter.toUpperCase();
    find('main').append(this.root);

    this.runtimeChoice = /** @type {HTMLSelectElement} */ (find('.runtime', this.root));
    this.orderChoice = /** @type {HTMLSelectElement} */ (find('.order', this.root));
    for (const each of data.runtimes) this.runtimeChoice.add(new Option(each.title));
    this.runtimeChoice.selectedIndex = runtime;
    this.runtimeChoice.onchange = () => this.load(0);
    this.orderChoice.onchange = () => this.load(Number(this.orderChoice.value));
    this.root.onchange = compare;
    this.load(order);
  }

  /** @param {number} index */
  load(index) {
    const { standing, orders, phases, queues } = data.runtimes[this.runtimeChoice.selectedIndex];
    const order = orders[index];
    this.orderChoice.replaceChildren();
    orders.forEach((each, at) => {
      if (each) this.orderChoice.add(new Option(`order ${at + 1}: ${each.reason}`, String(at), false, at === index));
    });
    this.orderChoice.hidden = this.orderChoice.length < 2;

    const notes = [standing[0].toUpperCase() + standing.slice(1)];
    if (order && orders.includes(null)) notes.push(`This page has ${this.orderChoice.length} of them`);
    if (order && orders.length > 1) notes.push(`Order ${index + 1}: ${order.reason}`);
    if (!order && !standing.startsWith('refused')) notes.push('It has not been replayed, so there is no trace');
    find('.reason', this.root).textContent = `${notes.join('. ')}.`;
    find('.run', this.root).hidden = !order;

    this.steps = order?.steps.map(readStep) ?? [];
    this.jobs = order?.jobs.map(readJob) ?? [];
    this.jobsByDue = this.jobs.filter((job) => job.queuedAt !== none).sort((x, y) => x.due - y.due);
    this.lines = order?.lines ?? [];
    this.exitStatus = order?.exitStatus ?? 0;
    this.drawRing(phases);
    const lanes = queues.flatMap((queue) => {
      const lane = [make('dt', '', queue), make('dd', '', make('ol', ''))];
      for (const part of lane) part.dataset.queue = queue;
      return lane;
    });
    find('dl', this.root).replaceChildren(...lanes);
  }

  /** @param {string[]} phases */
  drawRing(phases) {
    /** @type {(element: HTMLElement, position: number) => HTMLElement} */
    const place = (element, position) => {
      const angle = (2 * Math.PI * position) / phases.length;
      element.style.margin = `${-69 * Math.cos(angle)}px 0 0 ${69 * Math.sin(angle)}px`;
      return element;
    };
    const parts = phases.flatMap((phase, at) => {
      const arrow = place(make('span', 'arrow', '►'), at + 0.5);
      arrow.style.rotate = `${(at + 0.5) / phases.length}turn`;
      arrow.ariaHidden = 'true';
      return [arrow, place(make('span', 'phase', phase), at)];
    });
    find('.ring', this.root).replaceChildren(find('.clock', this.root), ...parts);
  }

  /** @param {number} at */
  linesPrintedAt(at) {
    return this.lines.slice(this.steps[at - 1]?.linesPrinted ?? 0, this.steps[at].linesPrinted);
  }

  /** What is the same in two runs that have not parted yet. @param {number} at */
  signature(at) {
    const step = this.steps[at];
    return JSON.stringify(step && [this.jobs[step.running]?.queue, step.startsJob, step.line, this.linesPrintedAt(at)]);
  }

  /** @param {number} at */
  story(at) {
    const step = this.steps[at];
    const job = this.jobs[step.running];
    if (at === this.steps.length - 1)
      return this.exitStatus === 0 ? 'The trace ends here.' : `The trace ends here, with exit status ${this.exitStatus}.`;
    const told = [];
    if (!job) told.push('Nothing has run yet.');
    else if (!step.startsJob) told.push(step.line > 0 ? `Line ${step.line} runs.` : 'It goes on.');
    else if (job.queue === 'entry') told.push('The script starts.');
    else told.push(job.queuedAt === none ? `Called as one of the ${job.queue}.` : `Taken from ${job.queue}.`);
    const waited = step.time - (this.steps[at - 1]?.time ?? 0);
    if (waited > 0) told.unshift(`${waited} ms ${waited === 1 ? 'has' : 'have'} passed.`);
    for (const line of this.linesPrintedAt(at)) told.push(`It prints ${quote(line)}.`);
    for (const { name, queue, queuedAt, leftAt, isCancelled } of this.jobs) {
      if (queuedAt === at) told.push(`${name} joins ${queue}.`);
      if (leftAt === at && isCancelled) told.push(`${name} is cancelled.`);
    }
    return (told.length > 5 ? [...told.slice(0, 4), `And ${told.length - 4} more changes.`] : told).join('\n');
  }

  /** Returns the running line. @param {number} position @param {number} differingLine */
  show(position, differingLine) {
    const at = Math.min(position, this.steps.length - 1);
    const step = this.steps[at];
    if (!step) return 0;
    const phases = [...this.root.querySelectorAll('.phase')];
    for (const phase of phases) phase.ariaCurrent = String(phase.textContent === step.phase);
    const place = step.phase === 'entry' || step.phase === 'exit' ? step.phase : `turn ${step.turn}`;
    find('.clock', this.root).textContent = `${place}\n${step.time} ms`;
    const running = this.jobs[step.running];
    find('.running', this.root).replaceChildren(running ? chip(running, true, false) : '');
    find('.story', this.root).textContent = this.story(at);

    const waiting = this.jobsByDue.filter((job) => job.queuedAt <= at && at < job.leftAt);
    for (const lane of this.root.querySelectorAll('dd')) {
      const own = waiting.filter((job) => job.queue === lane.dataset.queue);
      const items = own.slice(0, shownInQueue).map((job) => chip(job, job.queuedAt === at, job.due > step.time + 1));
      if (own.length > shownInQueue) items.push(make('li', 'more', `+${own.length - shownInQueue} more`));
      find('ol', lane).replaceChildren(...items);
    }
    this.showConsole(step.linesPrinted, this.linesPrintedAt(at).length, differingLine);
    return step.line;
  }

  /** @param {number} count @param {number} fresh @param {number} differingLine */
  showConsole(count, fresh, differingLine) {
    const first = Math.max(0, count - shownInConsole);
    const items = this.lines.slice(first, count).map((line, offset) => {
      const item = make('li', 'line', line);
      item.classList.toggle('fresh', first + offset >= count - fresh);
      item.classList.toggle('differs', first + offset === differingLine);
      return item;
    });
    if (first > 0) items.unshift(make('li', 'more', `${first} earlier lines: step back to see them`));
    const list = find('.console', this.root);
    list.replaceChildren(...items);
    list.scrollTop = list.scrollHeight;
  }
}

/** @type {(count: number, differsAt: (index: number) => boolean) => number} */
function firstIndex(count, differsAt) {
  for (let index = 0; index < count; ++index) if (differsAt(index)) return index;
  return none;
}

/** Finds where the two panes part, after a choice of runtime or order. */
function compare() {
  const [a, b] = panes;
  const isPair = panes.length === 2 && panes.every((pane) => pane.steps.length > 0);
  lastStep = Math.max(0, ...panes.map((pane) => pane.steps.length - 1));
  partingStep = differingLine = none;
  if (isPair) {
    partingStep = firstIndex(lastStep + 1, (at) => a.signature(at) !== b.signature(at));
    differingLine = firstIndex(Math.max(a.lines.length, b.lines.length), (at) => a.lines[at] !== b.lines[at]);
    const [left, right] = panes.map(({ lines }) => (differingLine in lines ? quote(lines[differingLine]) : 'nothing'));
    find('#verdict').textContent =
      differingLine === none
        ? 'A and B print the same lines.'
        : `Line ${differingLine + 1} of the output is the first to differ: A prints ${left}, and B prints ${right}.`;
  }
  find('#comparison').hidden = !isPair;
  find('#difference').hidden = find('#mark').hidden = partingStep === none;
  find('#mark').style.setProperty('--at', String(partingStep / lastStep));
  slider.max = String(lastStep);
  goTo(position);
}

/** @param {number} step */
function goTo(step) {
  position = Math.max(0, Math.min(step, lastStep));
  slider.value = String(position);
  find('#position').textContent = `step ${position} of ${lastStep}`;
  for (const id of ['#first', '#back-callback', '#back']) find(id).ariaDisabled = String(position === 0);
  for (const id of ['#last', '#next-callback', '#next']) find(id).ariaDisabled = String(position === lastStep);
  for (const pane of [...panes].reverse()) {
    source.querySelector(`.${pane.letter}`)?.classList.remove(pane.letter);
    const item = source.children[pane.show(position, differingLine) - 1];
    if (!(item instanceof HTMLElement)) continue;
    item.classList.add(pane.letter);
    reveal(source, item);
  }
}

/** @param {1 | -1} direction */
function goToCallback(direction) {
  let step = position + direction;
  while (step > 0 && step < lastStep && !panes.some((pane) => pane.steps[step]?.startsJob)) step += direction;
  goTo(step);
}

/** @type {{title: string, source: string, runtimes: Runtime[]}} */
const data = JSON.parse(find('#data').textContent ?? '');
const slider = /** @type {HTMLInputElement} */ (find('#slider'));
const source = find('#source');
let position = 0;
let lastStep = 0;
let partingStep = none;
let differingLine = none;

if (data.title) document.title = find('h1').textContent = data.title;
data.source.trimEnd().split(/\r\n|[\n\r\u2028\u2029]/).forEach((text, index) => source.append(sourceLine(text, index)));
find('#code').hidden = data.source === '';

const panes = data.runtimes.slice(0, 2).map((_, index) => new Pane('ab'[index], index, 0));
if (panes.length === 1 && data.runtimes[0].orders[1]) panes.push(new Pane('b', 0, 1));
compare();

/** @type {[button: string, key: string, action: () => void][]} */
const controls = [
  ['#first', 'Home', () => goTo(0)],
  ['#back-callback', 'Shift+ArrowLeft', () => goToCallback(-1)],
  ['#back', 'ArrowLeft', () => goTo(position - 1)],
  ['#next', 'ArrowRight', () => goTo(position + 1)],
  ['#next-callback', 'Shift+ArrowRight', () => goToCallback(1)],
  ['#last', 'End', () => goTo(lastStep)],
  ['#difference', 'd', () => goTo(partingStep === none ? position : partingStep)],
];
for (const [button, , action] of controls) find(button).onclick = action;
slider.oninput = () => goTo(slider.valueAsNumber);
document.onkeydown = (event) => {
  const pressed = event.key.length === 1 ? event.key.toLowerCase() : (event.shiftKey ? 'Shift+' : '') + event.key;
  const control = controls.find(([, key]) => key === pressed);
  if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  control[2]();
};
)js";

} // namespace ctloop::detail
