// Runs a learner's script on input after input: see ../../execution/warm-program.ts. Usage: resident.cjs FILE
// All that the script uses is Node's own, but for an exit, which only ends the round.
'use strict';

const { createReadStream, read } = require('node:fs');
const { prepare, signal } = require('./script.cjs');

const ROUNDS = 6;
const EXITED = new Error('The script has exited');
const { setImmediate } = globalThis;
const reallyExit = process.exit.bind(process);
const outputs = [process.stdout, process.stderr];
const lastingGlobals = new Set(Reflect.ownKeys(globalThis));
const lastingConsole = { ...console };
/** @type {number | null} Null while the round goes on. */
let exitCode = 0;

/** @param {number} code */
function endRound(code) {
  if (exitCode !== null) return;
  exitCode = code;
  process.emit('exit', code);
  // What the script has already set going must run out unheard.
  for (const output of outputs) output.write = () => true;
  if (process.getActiveResourcesInfo().includes('Timeout')) reallyExit(code);
}

/** @param {number | string | null} [code] */
function exit(code) {
  endRound(Number(code ?? process.exitCode ?? 0));
  throw EXITED;
}

/** As Node opens it for a file, but the descriptor stays open for the next round. */
function openStdin() {
  const close = (/** @type {number} */ _descriptor, /** @type {() => void} */ done) => done();
  return createReadStream('', { fd: 0, autoClose: false, fs: { read, close } });
}

function forgetLastRound() {
  // Sloppy code makes globals by assigning to them.
  for (const name of Reflect.ownKeys(globalThis))
    if (!lastingGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  Object.assign(console, lastingConsole);
  for (const output of outputs) Reflect.deleteProperty(output, 'write');
  for (const event of ['exit', 'beforeExit', 'uncaughtException', 'unhandledRejection'])
    process.removeAllListeners(event);
  Object.assign(process, { exit, exitCode: undefined });
  /** @type {unknown} */
  let stdin;
  Object.defineProperty(process, 'stdin', { get: () => (stdin ??= openStdin()) });
}

function beginRound() {
  signal(ROUNDS, exitCode ?? 0);
  forgetLastRound();
  exitCode = null;
  process.on('uncaughtException', () => {
    if (process.listenerCount('uncaughtException') === 1) endRound(1);
  });
  process.once('beforeExit', () =>
    setImmediate(() => {
      // Scheduled first, since an `exit` listener may itself exit, and so throw.
      setImmediate(beginRound);
      endRound(Number(process.exitCode ?? 0));
    }),
  );
  prepare()().then(
    (hasAnswered) => hasAnswered && endRound(0),
    () => endRound(1),
  );
}

beginRound();
