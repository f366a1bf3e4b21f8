// Runs a learner's script inside the sandbox, once. Usage: harness.cjs FILE [ARGUMENT...]
'use strict';

const { closeSync } = require('node:fs');
const { prepare, signal, writeAll } = require('./script.cjs');

const STDOUT = 1;
const STDERR = 2;
const START = 5;
const ROUNDS = 6;
const exit = process.exit.bind(process);

/** @param {unknown} error */
function reportUncaught(error) {
  const { stack, message } = Object(error);
  const heading =
    error instanceof Error ? `${error.name}: ${message}` : `Uncaught ${String(error)}`;
  const frames = typeof stack === 'string' ? stack.slice(-4000).match(/^ +at .*$/gm) : null;
  writeAll(STDERR, `--- uncaught ---\n${[heading.slice(0, 1000), ...(frames ?? [])].join('\n')}\n`);
  exit(1);
}

/** @param {number} descriptor It is closed, so that the script cannot signal again. */
function signalOnce(descriptor) {
  signal(descriptor);
  closeSync(descriptor);
}

/** @param {string} watch */
function record(watch) {
  delete process.env.NEMO_RECORD;
  const { resourceUsage } = process;
  const end = require('./recorder/calls.cjs').startRecorder(watch, {
    write: (text) => writeAll(STDOUT, text),
    exit() {
      process.removeAllListeners('exit');
      exit(0);
    },
    peakMemoryKb: () => resourceUsage().maxRSS,
    itemsInAll: 150e6,
  });
  process.once('beforeExit', end);
}

async function main() {
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') === 1) reportUncaught(error);
  });
  if (process.env.NEMO_AHEAD) signalOnce(ROUNDS);
  delete process.env.NEMO_AHEAD;
  const run = prepare();
  if (process.env.NEMO_RECORD) record(process.env.NEMO_RECORD);
  signalOnce(START);
  if (await run()) exit(0);
}

main().catch(reportUncaught);
