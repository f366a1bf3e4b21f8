// Runs a learner's script inside the sandbox. Usage: harness.cjs FILE [ARGUMENT...]
'use strict';

const { closeSync, readFileSync, readSync, writeSync } = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { compileFunction } = require('node:vm');
const { prepareCall } = require('./function-call.cjs');

const STDERR = 2;
const REPORT = 3;
const ARGUMENTS = 4;
const START = 5;
const exit = process.exit.bind(process);

/**
 * @param {number} descriptor
 * @param {string} text
 */
function writeAll(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done);
}

/** @param {unknown} error */
function reportUncaught(error) {
  const { stack, message } = Object(error);
  const heading =
    error instanceof Error ? `${error.name}: ${message}` : `Uncaught ${String(error)}`;
  const frames = typeof stack === 'string' ? stack.slice(-4000).match(/^ +at .*$/gm) : null;
  writeAll(STDERR, `--- uncaught ---\n${[heading.slice(0, 1000), ...(frames ?? [])].join('\n')}\n`);
  exit(1);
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

function signalStart() {
  writeSync(START, '!');
  readSync(START, Buffer.alloc(1));
  closeSync(START);
}

/**
 * @param {string} file
 * @param {boolean} isMain What `require.main === module` says in the script.
 * @returns {Promise<unknown>} What the script exports.
 */
async function load(file, isMain) {
  const script = new Module(file);
  const scope = {
    exports: script.exports,
    require: Object.assign(Module.createRequire(file), { main: isMain ? script : module }),
    module: script,
    __filename: file,
    __dirname: path.dirname(file),
  };
  if (file.endsWith('.mjs')) {
    Object.assign(globalThis, scope);
    return { ...(await import(file)) };
  }
  const run = compileFunction(readFileSync(file, 'utf8'), Object.keys(scope), { filename: file });
  run.apply(script.exports, Object.values(scope));
  return script.exports;
}

async function main() {
  process.argv.splice(1, 1);
  const file = process.argv[1];
  const signature = process.env.NEMO_SIGNATURE;
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') === 1) reportUncaught(error);
  });
  makeBlockingOnFirstUse('stdout');
  makeBlockingOnFirstUse('stderr');
  const call =
    signature &&
    prepareCall(signature, readFileSync(ARGUMENTS), (utf8) => Buffer.from(utf8).toString());

  signalStart();
  const exported = await load(path.resolve(file), !call);
  if (!call) return;
  writeAll(REPORT, call(exported));
  exit(0);
}

main().catch(reportUncaught);
