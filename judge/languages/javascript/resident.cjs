// Runs a learner's script on test after test, each in a new V8 context: see ../../jobs/lane.ts.
'use strict';

const { fstatSync, readFileSync, readSync, writeSync } = require('node:fs');
const path = require('node:path');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { format } = require('node:util');
const vm = require('node:vm');

const STDIN = 0;
const ARGUMENTS = 4;
const ROUNDS = 6;

/** Whatever goes wrong here, the judge runs the test again in a process of its own. */
function giveUp() {
  process.exit(1);
}

/**
 * @param {string} file
 * @param {string} parameters
 */
function compile(file, parameters) {
  return new vm.Script(`(function (${parameters}) {${readFileSync(file, 'utf8')}\n})`);
}

const functionCall = compile(path.join(__dirname, 'function-call.cjs'), 'exports');
const scope = compile(path.join(__dirname, 'resident-scope.cjs'), 'exports');
const ownGlobals = new Set(Object.getOwnPropertyNames(newContext()));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !ownGlobals.has(name));

/** Its global object is an ordinary one, so globals are as quick as in any script. */
function newContext() {
  return vm.createContext(vm.constants.DONT_CONTEXTIFY);
}

/**
 * @param {vm.Script} module
 * @param {vm.Context} context
 */
function load(module, context) {
  const exports = new context.Object();
  module.runInContext(context)(exports);
  return exports;
}

/** @param {vm.Context} context */
function readArgumentsInto(context) {
  const bytes = new context.Uint8Array(fstatSync(ARGUMENTS).size);
  for (let done = 0; done < bytes.length;)
    done += readSync(ARGUMENTS, bytes, done, bytes.length - done, done);
  return bytes;
}

let hasExited = false;

/** @type {import('./resident-scope.cjs').Outside} Only these functions reach into a context. */
const outside = {
  nodeGlobals: nodeGlobals.join(),
  giveUp,
  format,
  readStdin: () => readFileSync(STDIN, 'utf8'),
  decodeText: (utf8) => Buffer.from(utf8).toString(),
  write(descriptor, text) {
    const bytes = Buffer.from(hasExited ? '' : text);
    for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done);
  },
  exit: () => void (hasExited = true),
};

/**
 * @param {vm.Context} context
 * @param {vm.Script} script
 * @param {string} signature
 */
async function runRound(context, script, signature) {
  hasExited = false;
  /** @type {typeof import('./function-call.cjs')} */
  const { prepareCall } = load(functionCall, context);
  /** @type {typeof import('./resident-scope.cjs')} */
  const { open } = load(scope, context);
  const call = signature
    ? prepareCall(signature, readArgumentsInto(context), outside.decodeText)
    : null;
  for (const step of open(outside, script.runInContext(context), call)) {
    try {
      if (!hasExited) step();
    } catch {
      if (!hasExited) giveUp();
    }
    await nextTurn();
  }
}

function waitForRound() {
  writeSync(ROUNDS, '!');
  if (readSync(ROUNDS, Buffer.alloc(1)) === 0) process.exit(0);
}

async function main() {
  process.on('unhandledRejection', () => hasExited || giveUp());
  // A round on nothing, so that the first test is not charged for compiling the harness.
  await runRound(newContext(), new vm.Script('() => {}'), '');
  waitForRound();
  const script = compile('transpiled.cjs', 'exports, require, module, __filename, __dirname');
  const signature = readFileSync('signature', 'utf8');
  for (;;) {
    await runRound(newContext(), script, signature);
    waitForRound();
  }
}

main().catch(giveUp);
