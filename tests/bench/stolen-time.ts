// On a virtual machine, time that the host gives to others stretches every figure, so each run says how much.
import { readFileSync } from 'node:fs';

function readTicks() {
  const ticks = readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 9).map(Number);
  return { all: ticks.reduce((sum, count) => sum + count), stolen: ticks[7] };
}

export default function reportStolenTime() {
  if (process.platform !== 'linux') return;
  const before = readTicks();
  return () => {
    const after = readTicks();
    const share = (after.stolen - before.stolen) / (after.all - before.all);
    console.log(`The host withheld ${(100 * share).toFixed(1)}% of the cores' time.`);
  };
}
