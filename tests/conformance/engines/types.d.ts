/** A program to run. `path` is set when it already lies in a file. */
export interface Script {
  name: string;
  source: string;
  module: boolean;
  path?: string;
}

export interface RunOptions {
  timeoutMs: number;
  timing: boolean;
  /** Node only: its clock runs this many times slower. */
  slowClock?: number;
}

/** Milliseconds since the first event, what happened, and to what. A timer's `run` adds how late it was. */
export type TimelineEvent = [at: number, kind: 'log' | 'call' | 'run' | 'end', subject: string, late?: number];

/** What the kernel's scheduler did to a process. */
export interface SchedulerUse {
  cpuMs: number;
  runQueueWaitMs: number;
  allThreadsWaitMs: number;
  involuntarySwitches: number;
}

export interface Run {
  lines: string[];
  /** Node only. Null when the run was stopped. */
  exit?: number | null;
  /** `timeout`, `output limit`, a signal, or a request for outside input that could not be met. */
  stopped?: string;
  events?: TimelineEvent[];
  scheduler?: SchedulerUse;
  /** The most that the driver itself sent outside input late. */
  latestInputMs?: number;
}

export interface Engine {
  /** Its key in a recording. */
  name: string;
  versions: { version: string; libuv?: string };
  hasModules: boolean;
  run(script: Script, options: RunOptions): Promise<Run>;
  close(): Promise<void>;
}

export interface Timeline {
  note(kind: TimelineEvent[1], subject: string, late?: number): void;
  /** Notes a scheduling call, and returns a callback that notes its own start and end. */
  watch(api: string, callback: Function, delay?: number): Function;
  events(): TimelineEvent[];
}

/** What a page asks of the driver, for the instant `at` on the clock of Date.now(). */
export type OutsideRequest = { at: number; event: number } | { at: number; click: { x: number; y: number } };

/** The top page, as a frame's probe sees it. */
export interface Stage {
  socket: WebSocket;
  eventCount: number;
  timing: boolean;
  /** Set by the probe in the current frame. */
  probe?: Probe;
  /** Called whenever the frame has nothing left that is sure to run. */
  onQuiet(): void;
  stop(reason: string): void;
}

export interface Probe {
  lines: string[];
  /** Grows with everything that the script does. */
  activity: number;
  /** Callbacks that are sure to run. */
  pending: Set<unknown>;
  /** Posted and not delivered; a port that never starts keeps them for ever. */
  messages: number;
  timeline?: Timeline;
}
