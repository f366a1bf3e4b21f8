// Hosts bare/series.cjs on Node. Usage: series.cjs BARE_SERIES BARE_HARNESS FILE
// Node's own stdin can be read only once, so each run gets the imitation that QuickJS gets.
'use strict';

const { existsSync, readFileSync, readSync, writeSync } = require('node:fs');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { runInThisContext } = require('node:vm');

const CHANNEL = 6;
const argv = process.argv.slice(2);
const description = JSON.stringify({ argv, env: process.env });
const exit = process.exit.bind(process);

/** @param {number} size */
function receive(size) {
  const bytes = Buffer.from(new ArrayBuffer(size));
  for (let done = 0, count; done < size; done += count) {
    count = readSync(CHANNEL, bytes, done, size - done, null);
    if (count === 0) exit(0);
  }
  return bytes;
}

let input = receive(0);

/** @type {import('./bare/host').SeriesHost} */
const host = {
  describe: () => description,
  readFile: (name) => (existsSync(name) ? readFileSync(name, 'utf8') : undefined),
  readStdin: () => input.toString(),
  readArguments: () => input.buffer,
  evaluate: (code, filename) => runInThisContext(code, { filename }),
  takeInput: () => Boolean((input = receive(receive(4).readUInt32LE()))),
  reply(answer) {
    const bytes = Buffer.from(`    ${answer ?? ''}`);
    bytes.writeInt32LE(answer === undefined ? -1 : bytes.length - 4);
    for (let done = 0; done < bytes.length;) done += writeSync(CHANNEL, bytes, done);
  },
};

async function main() {
  // A script that fails this way gives no answer, which is failure enough.
  process.on('unhandledRejection', () => {});
  Object.assign(globalThis, { host });
  const onIdle = runInThisContext(readFileSync(argv[0], 'utf8'));
  while (onIdle()) await nextTurn();
}

void main();
