// The recorder of JavaScript and TypeScript: see ../../recorder-protocol.ts. It keeps the stack of
// calls, as the probes of ../instrument/probes.ts tell it, and hands each step to a watcher.
'use strict';

const { ValueReader } = require('./values.cjs');
const { openWatcher } = require('./watchers.cjs');

/** @typedef {import('./types').Reader} Reader */

/** @type {import('./types').Watcher | null} Null after a cut. */
let watcher = null;
/** @type {Call | null} Null between one task of the event loop and the next. */
let running = null;
let callCount = 0;

/** One call of a function, or the code outside any. */
class Call {
  /** @param {string} name */
  constructor(name) {
    this.id = callCount++;
    this.name = name;
    this.line = this.depth = 0;
    /** @type {Reader | false} */
    this.read = false;
    /** @type {Call | null} */
    this.caller = null;
    this.isOnStack = false;
    /** The line of its `return`, which takes effect once every `finally` has run. 0 if there is none. */
    this.returnLine = 0;
    /** @type {Reader | false} */
    this.returnRead = false;
    this.hasValue = false;
    /** @type {unknown} */
    this.value = undefined;
  }

  get isRead() {
    return watcher !== null && watcher.readsVariables;
  }

  /**
   * @param {number} line
   * @param {Reader | false} read
   * @param {number} [loopStart]
   * @param {number} [loopEnd]
   */
  step(line, read, loopStart = 0, loopEnd = 0) {
    if (watcher === null) return;
    // A rejected `await` and a `for await` come back with no `resume`.
    if (running !== this) this.#comeOnTop();
    this.line = line;
    this.read = read;
    if (!watcher.step(this, loopStart, loopEnd)) watcher = null;
  }

  /**
   * Moves on without a step.
   * @param {Reader | false} read
   */
  watch(read, line = this.line) {
    this.line = line;
    this.read = read;
  }

  giveNothing() {
    this.returnLine = this.line;
    this.returnRead = this.read;
    this.hasValue = false;
  }

  /** @param {unknown} value */
  give(value) {
    this.giveNothing();
    this.hasValue = true;
    return (this.value = value);
  }

  takeBack() {
    this.returnLine = 0;
  }

  leave() {
    if (watcher !== null && this.returnLine > 0) {
      this.#comeOnTop();
      this.watch(this.returnRead, this.returnLine);
      if (!watcher.stepOut(this)) watcher = null;
    }
    this.suspend();
  }

  /** @param {unknown} [value] */
  suspend(value) {
    if (watcher === null || !this.isOnStack) return value;
    this.#comeOnTop();
    this.isOnStack = false;
    running = this.caller;
    watcher.goOnAt(running?.line ?? 0);
    return value;
  }

  /** @param {unknown} [value] */
  resume(value) {
    if (watcher === null) return value;
    this.#comeOnTop();
    if (this.line > 0) watcher.goOnAt(this.line);
    return value;
  }

  #comeOnTop() {
    if (this.isOnStack) {
      for (; running && running !== this; running = running.caller) running.isOnStack = false;
      return;
    }
    this.isOnStack = true;
    this.caller = running;
    this.depth = this.id === 0 ? 0 : (running?.depth ?? 0) + 1;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it is the top of the stack
    running = this;
  }
}

/** @param {unknown} [value] */
const pass = (value) => value;
const UNWATCHED = {
  isRead: false,
  ...{ step: pass, watch: pass, suspend: pass, resume: pass },
  ...{ give: pass, giveNothing: pass, takeBack: pass, leave: pass },
};

/**
 * Defines the two globals that the probes use.
 * @param {string} watch The value of `NEMO_RECORD`.
 * @param {import('./types').Engine} engine
 * @returns {() => void} Takes the last step of a program that has nothing left to do.
 */
exports.startRecorder = function startRecorder(watch, engine) {
  const top = new Call('');
  const values = new ValueReader();
  const recorder = {
    /** @param {import('./types').Outline} outline */
    begin(outline) {
      values.outline = outline;
      watcher = openWatcher(watch, engine, values, top);
      top.resume();
    },
    /**
     * @param {string} name
     * @param {boolean} isBrief Such a callback is a part of the line that is running, if one is.
     */
    enter(name, isBrief) {
      if (watcher === null || watcher.isBusy || (isBrief && running !== null)) return UNWATCHED;
      const call = new Call(name);
      call.resume();
      return call;
    },
    reveal: values.reveal.bind(values),
  };
  Object.defineProperties(globalThis, {
    __nemo: { value: top },
    __nemoRecorder: { value: recorder },
  });
  return () => {
    top.giveNothing();
    top.leave();
  };
};
