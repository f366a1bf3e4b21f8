// What harness.cjs and resident.cjs both need to run a learner's script on Node.
'use strict';

const { fstatSync, readFileSync, readSync, writeSync } = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { compileFunction } = require('node:vm');
const { prepareCall } = require('./function-call.cjs');
const { provideLibraries } = require('./libraries.cjs');

const REPORT = 3;
const ARGUMENTS = 4;
/** Node's, when it has nothing left to do but a module still awaits something. */
const UNSETTLED_EXIT_CODE = 13;

const signature = process.env.NEMO_SIGNATURE;
process.argv.splice(1, 1);
const file = path.resolve(process.argv[1]);
/** @type {Function | undefined} */
let compiled;
let imports = 0;

/**
 * @param {number} descriptor
 * @param {string} text
 */
function writeAll(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done);
}

/**
 * Sends the supervisor a byte, and waits for one.
 * @param {number} descriptor
 */
function signal(descriptor, byte = 0) {
  writeSync(descriptor, Buffer.of(byte));
  readSync(descriptor, Buffer.alloc(1));
}

/**
 * Node queues what a full pipe cannot take, and drops it if `process.exit()` follows.
 * @param {'stdout' | 'stderr'} name
 */
function makeBlockingOnFirstUse(name) {
  const open = Object.getOwnPropertyDescriptor(process, name)?.get;
  Object.defineProperty(process, name, {
    configurable: true,
    get() {
      const stream = open?.call(process);
      stream._handle?.setBlocking(true);
      Object.defineProperty(process, name, { value: stream });
      return stream;
    },
  });
}

async function importModule() {
  const giveUp = () => void (process.exitCode ??= UNSETTLED_EXIT_CODE);
  process.on('beforeExit', giveUp);
  // A module is evaluated once for each address.
  const exported = await import(imports++ === 0 ? file : `${file}?${imports}`);
  process.off('beforeExit', giveUp);
  return { ...exported };
}

/** @returns {Promise<unknown>} What the script exports. */
async function load() {
  const script = new Module(file);
  const scope = {
    exports: script.exports,
    // A function's own `require.main === module` guard must not fire.
    require: Object.assign(Module.createRequire(file), { main: signature ? module : script }),
    module: script,
    __filename: file,
    __dirname: path.dirname(file),
  };
  if (signature) provideLibraries(scope.require, signature);
  if (file.endsWith('.mjs')) {
    Object.assign(globalThis, scope);
    return importModule();
  }
  compiled ??= compileFunction(readFileSync(file, 'utf8'), Object.keys(scope), { filename: file });
  compiled.apply(script.exports, Object.values(scope));
  return script.exports;
}

/**
 * Decodes a function's arguments now, and returns what runs the script. That resolves to true once a
 * function has answered. A program on stdin goes on until Node has nothing left to do.
 * @returns {() => Promise<boolean>}
 */
function prepare() {
  if (!signature) return () => load().then(() => false);
  const packed = Buffer.allocUnsafe(fstatSync(ARGUMENTS).size);
  readSync(ARGUMENTS, packed);
  const call = prepareCall(signature, packed, (utf8) => Buffer.from(utf8).toString());
  return async () => {
    writeAll(REPORT, call(await load()));
    return true;
  };
}

makeBlockingOnFirstUse('stdout');
makeBlockingOnFirstUse('stderr');

module.exports = { prepare, signal, writeAll };
