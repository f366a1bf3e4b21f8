import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, K], wages, ...licences] = lines.map((line) => line.split(' ').map(Number));
const best = new Map([[0, 0]]);
for (const [worker, [, ...machines]] of licences.entries()) {
  const places = machines.map((machine) => 3 ** (machine - 1));
  for (const [state, cost] of [...best]) {
    if (places.some((place) => Math.floor(state / place) % 3 === 2)) continue;
    const next = places.reduce((sum, place) => sum + place, state);
    best.set(next, Math.min(best.get(next) ?? Infinity, cost + wages[worker]));
  }
}
console.log(best.get(3 ** K - 1) ?? -1);
