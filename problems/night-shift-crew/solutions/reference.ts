import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, machines], wages, ...licences] = lines.map((line) => line.split(' ').map(Number));

const all = (1 << machines) - 1;

/** The low bits are the machines with at least one worker, and the high bits those with two. */
function stateOf(once: number, twice: number): number {
  return (twice << machines) | once;
}

const cheapest = new Map([[0, 0]]);
for (const [worker, [, ...licensed]] of licences.entries()) {
  const mask = licensed.reduce((bits, machine) => bits | (1 << (machine - 1)), 0);
  // A copy, so that no crew that has just gained this worker gains them again.
  for (const [state, cost] of [...cheapest]) {
    const [once, twice] = [state & all, state >> machines];
    const next = stateOf(once | mask, twice | (once & mask));
    cheapest.set(next, Math.min(cheapest.get(next) ?? Infinity, cost + wages[worker]));
  }
}
console.log(cheapest.get(stateOf(all, all)) ?? -1);
