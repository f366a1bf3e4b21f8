// The modes of NEMO_RECORD: see ../../recorder-protocol.ts.
'use strict';

const { Snapshots } = require('./snapshots.cjs');

/**
 * @typedef {import('./types').Engine} Engine
 * @typedef {import('./types').Frame} Frame
 */

const MARKER = '\x1enemo';
const LARGEST_BYTES = 6 * 2 ** 20;
const REPORT_EVERY_MS = 10;
/** Asking takes ten times as long as a step, and memory grows mostly in steps that take longer than this. */
const MEMORY_EVERY_MS = 0.02;
const { floor } = Math;
const now = performance.now.bind(performance);

/**
 * @param {Engine} engine
 * @param {string} members
 */
function report(engine, members) {
  engine.write(`${MARKER}{${members}}\n`);
}

class Stepper {
  readsVariables = true;
  isBusy = false;
  bytes = 0;

  /**
   * @param {Engine} engine
   * @param {InstanceType<typeof Snapshots>} snapshots
   * @param {string[]} settings
   */
  constructor(engine, snapshots, [skip, count, then]) {
    this.engine = engine;
    this.snapshots = snapshots;
    this.skip = Number(skip);
    this.left = Number(count);
    this.stopsAtCut = then === 'stop';
  }

  /** @type {import('./types').Watcher['step']} */
  step(frame, loopStart, loopEnd) {
    return (
      this.skip-- > 0 ||
      this.take(frame, loopStart ? `,"loop":[${loopStart},${loopEnd}]` : '', false)
    );
  }

  /** @param {Frame} frame */
  stepOut(frame) {
    return this.skip-- > 0 || this.take(frame, '', true);
  }

  goOnAt() {}

  /**
   * @param {Frame} frame
   * @param {string} loop
   * @param {boolean} isReturn
   */
  take(frame, loop, isReturn) {
    const { engine, snapshots } = this;
    if (this.left === 0 || this.bytes > LARGEST_BYTES || snapshots.itemsRead > engine.itemsInAll) {
      report(engine, `"cut":"${this.left > 0 ? 'size' : 'steps'}"`);
      if (this.stopsAtCut) engine.exit();
      return false;
    }
    this.left--;
    this.isBusy = true;
    const members = `"line":${frame.line},"depth":${frame.depth}${loop}${snapshots.take(frame, isReturn)}`;
    report(engine, members);
    this.isBusy = false;
    this.bytes += members.length;
    return true;
  }
}

/** Charges each line with what the gauge rises by while it runs. */
class Meter {
  readsVariables = false;
  isBusy = false;
  /** @type {number[]} By line. */
  spent = [];
  line = 0;
  steps = 0;
  reading = 0;
  memoryDueAt = 0;

  /**
   * @param {Engine} engine
   * @param {boolean} measuresTime
   */
  constructor(engine, measuresTime) {
    this.engine = engine;
    this.measuresTime = measuresTime;
    this.dueAt = now() + REPORT_EVERY_MS;
    this.reading = this.gauge(now());
  }

  /**
   * @param {number} timeMs
   * @returns {number}
   */
  gauge(timeMs) {
    if (this.measuresTime) return timeMs * 1000;
    if (timeMs < this.memoryDueAt) return this.reading;
    this.memoryDueAt = timeMs + MEMORY_EVERY_MS;
    return this.engine.peakMemoryKb();
  }

  /** @param {Frame} frame */
  step(frame) {
    this.steps++;
    this.goOnAt(frame.line);
    return true;
  }

  stepOut() {
    this.steps++;
    return true;
  }

  /** @param {number} line */
  goOnAt(line) {
    const timeMs = now();
    const reading = this.gauge(timeMs);
    this.spent[this.line] = (this.spent[this.line] ?? 0) + reading - this.reading;
    this.line = line;
    this.reading = reading;
    if (timeMs > this.dueAt) this.reportTotals();
  }

  reportTotals() {
    let totals = '';
    for (let line = 1; line < this.spent.length; line++)
      if (line in this.spent) totals += `${totals && ','}[${line},${floor(this.spent[line])}]`;
    report(this.engine, `"spent":[${totals}],"steps":${this.steps}`);
    this.dueAt = now() + REPORT_EVERY_MS;
    this.reading = this.gauge(now());
  }
}

/**
 * @param {string} watch
 * @param {Engine} engine
 * @param {InstanceType<typeof import('./values.cjs').ValueReader>} values
 * @param {Frame} top
 * @returns {import('./types').Watcher}
 */
exports.openWatcher = function openWatcher(watch, engine, values, top) {
  const [kind, ...settings] = watch.split(' ');
  if (kind === 'steps') return new Stepper(engine, new Snapshots(values, top), settings);
  return new Meter(engine, kind === 'time');
};
