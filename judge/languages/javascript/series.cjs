// Runs a script on input after input: see ../../series.ts. Usage: series.cjs BARE_HARNESS FILE
// Node's own stdin can be read only once, so each run gets the imitation that QuickJS gets.
'use strict';

const { readFileSync, readSync, writeSync } = require('node:fs');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { runInThisContext } = require('node:vm');

const CHANNEL = 6;
const argv = process.argv.slice(2);
const signature = process.env.NEMO_SIGNATURE;
const answerDescriptor = signature ? 3 : 1;
const description = JSON.stringify({ argv, env: { NEMO_SIGNATURE: signature } });
const realProcess = process;
const { ownKeys } = Reflect;
const EXITED = new Error('The script has exited');

/**
 * @template Result
 * @param {(name: string, extra: string) => Result} compute
 * @returns {(name: string, extra?: string) => Result}
 */
function onceForEachName(compute) {
  const results = new Map();
  return (name, extra = '') =>
    results.get(name) ?? results.set(name, compute(name, extra)).get(name);
}

const readFile = onceForEachName((name) => readFileSync(name, 'utf8'));
// Each file is one function, so calling it again gives it a new top-level scope.
const compile = onceForEachName((filename, code) => runInThisContext(code, { filename }));
const startHarness = compile(
  argv[0],
  `() => {\nreturn (0, ${readFile(argv[0]).replace(/;\s*$/, '')}); }`,
);

/** @param {number} size */
function receive(size) {
  const bytes = Buffer.from(new ArrayBuffer(size));
  for (let done = 0, count; done < size; done += count) {
    count = readSync(CHANNEL, bytes, done, size - done, null);
    if (count === 0) realProcess.exit(0);
  }
  return bytes;
}

/** @param {string | null} answer Null after a crash. */
function reply(answer) {
  const bytes = Buffer.from(`    ${answer ?? ''}`);
  bytes.writeInt32LE(answer === null ? -1 : bytes.length - 4);
  for (let done = 0; done < bytes.length;) done += writeSync(CHANNEL, bytes, done);
}

/** @type {{ exitCode: number | null, output: string }} */
let run;

/** @param {Buffer} input */
async function answer(input) {
  const current = (run = { exitCode: /** @type {number | null} */ (null), output: '' });
  /** @type {import('./bare/host').Host} */
  const host = {
    describe: () => description,
    readFile: (name) => (name === argv[1] || name.endsWith('.cjs') ? readFile(name) : undefined),
    readStdin: () => (signature ? '' : input.toString()),
    readArguments: () => /** @type {ArrayBuffer} */ (input.buffer),
    write(descriptor, text) {
      if (descriptor === answerDescriptor && current.exitCode === null) current.output += text;
    },
    evaluate: (code, name) => compile(name, code),
    exit(code) {
      current.exitCode ??= code;
      throw EXITED;
    },
    defineModule() {},
    signalStart() {},
    sleep() {},
  };
  Object.assign(globalThis, { host });
  try {
    const runNextTask = startHarness();
    do await nextTurn();
    while (current.exitCode === null && runNextTask());
  } catch {
    current.exitCode ??= 1;
  }
  return current.exitCode === 0 ? current.output : null;
}

async function main() {
  realProcess.on('unhandledRejection', (error) => {
    if (error !== EXITED) run.exitCode ??= 1;
  });
  const globals = new Set(ownKeys(globalThis));
  for (;;) {
    reply(await answer(receive(receive(4).readUInt32LE())));
    // Sloppy code makes globals by assigning to them.
    for (const name of ownKeys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

void main();
