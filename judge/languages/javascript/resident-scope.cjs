// What a script finds of Node in a resident's context. Each part behaves exactly as Node's does, and
// any use of another part gives up, so that the script is run on Node itself.
'use strict';

/**
 * @typedef {object} Outside
 * @property {string} nodeGlobals Their names, with commas.
 * @property {() => void} giveUp
 * @property {(...values: unknown[]) => string} format
 * @property {() => string} readStdin
 * @property {(utf8: Uint8Array) => string} decodeText
 * @property {(descriptor: number, text: string) => void} write
 * @property {() => void} exit
 */

const REPORT = 3;
/** Node reads this much at a time, and gives the lines that it has read even after `close()`. */
const CHUNK_CHARACTERS = 16 * 1024;

/**
 * Returns the steps of a run. Promises settle between them.
 * @param {Outside} outside
 * @param {Function} script
 * @param {((exported: unknown) => string) | null} call
 * @returns {(() => void)[]}
 */
exports.open = function open(outside, script, call) {
  const giveUp = () => outside.giveUp();
  /** @param {unknown} condition */
  const expect = (condition) => void (condition || giveUp());

  /** @param {object} members */
  function only(members) {
    return new Proxy(members, {
      get: (target, name) =>
        Object.hasOwn(target, name) || name === '__esModule' ? Reflect.get(target, name) : giveUp(),
      has: (target, name) => Object.hasOwn(target, name) || Boolean(giveUp()),
      set: () => Boolean(giveUp()),
    });
  }

  let isStdinRead = false;
  function readStdin() {
    expect(!isStdinRead);
    isStdinRead = true;
    return outside.readStdin();
  }

  /** @param {unknown} encoding */
  const isUtf8 = (encoding) => encoding === 'utf8' || encoding === 'utf-8';

  /**
   * @param {unknown} file
   * @param {string | { encoding?: string }} [options]
   */
  function readFileSync(file, options) {
    expect(file === 0 || file === '/dev/stdin');
    const text = readStdin();
    if (options !== undefined) {
      expect(isUtf8(typeof options === 'string' ? options : options.encoding));
      return text;
    }
    return only({
      toString: (encoding = 'utf8', /** @type {unknown[]} */ ...range) => (
        expect(isUtf8(encoding) && range.length === 0),
        text
      ),
    });
  }

  const stdin = only({ fd: 0 });
  let emitLines = () => {};

  /** @param {unknown} options */
  function createInterface(options) {
    const { input, terminal } =
      options === stdin ? { input: stdin, terminal: false } : Object(options);
    expect(input === stdin && !terminal);
    const text = readStdin();
    /** @type {Record<string, Function[]>} */
    const listeners = { line: [], close: [] };
    let isClosed = false;
    let isLastLine = false;
    const reader = only({
      /**
       * @param {string} event
       * @param {Function} listener
       */
      on(event, listener) {
        expect((event === 'line' || event === 'close') && typeof listener === 'function');
        listeners[event] = [...listeners[event], listener];
        return reader;
      },
      close,
    });
    function close() {
      expect(!isClosed && (isLastLine || text.length < CHUNK_CHARACTERS));
      isClosed = true;
      for (const listener of listeners.close) listener.call(reader);
    }
    emitLines = () => {
      expect(!isClosed && text.endsWith('\n') && !/[\r\u2028\u2029]/.test(text));
      const lines = text.slice(0, -1).split('\n');
      for (let index = 0; index < lines.length; index++) {
        isLastLine = index === lines.length - 1;
        for (const listener of listeners.line) listener.call(reader, lines[index]);
      }
      endInput = () => isClosed || close();
    };
    return reader;
  }
  let endInput = () => {};

  /** @param {number} descriptor */
  const stream = (descriptor) =>
    only({
      /** @param {unknown[]} values */
      write(...values) {
        expect(values.length === 1 && typeof values[0] === 'string');
        outside.write(descriptor, `${values[0]}`);
        return true;
      },
    });
  /** @param {number} descriptor */
  const printer =
    (descriptor) =>
    (/** @type {unknown[]} */ ...values) =>
      outside.write(descriptor, `${outside.format(...values)}\n`);

  const process = only({
    ...{ platform: 'linux', stdin, stdout: stream(1), stderr: stream(2) },
    exit(code = 0) {
      expect(code === 0);
      outside.exit();
      throw new Error('The script has exited');
    },
  });
  const globals = {
    global: globalThis,
    process,
    console: only({ log: printer(1), error: printer(2) }),
  };
  for (const name of outside.nodeGlobals.split(',')) {
    if (!(name in globals)) Object.defineProperty(globalThis, name, { get: giveUp, set: giveUp });
  }
  Object.assign(globalThis, globals);

  /** @type {Record<string, object>} */
  const modules = { fs: only({ readFileSync }), readline: only({ createInterface }), process };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const bare = name.replace(/^node:/, '');
    return Object.hasOwn(modules, bare) ? modules[bare] : giveUp();
  }
  require.main = call ? {} : module;

  function run() {
    script.call(module.exports, module.exports, require, module, 'transpiled.cjs', '.');
    if (!call) return;
    outside.write(REPORT, call(module.exports));
    outside.exit();
  }
  return call ? [run] : [run, () => emitLines(), () => endInput()];
};
