import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, K], wages, ...licences] = lines.map((line) => line.split(' ').map(Number));
const best = new Array<number>(1 << K).fill(Infinity).fill(0, 0, 1);
for (const [worker, [, ...machines]] of licences.entries()) {
  const mask = machines.reduce((bits, machine) => bits | (1 << (machine - 1)), 0);
  for (const [covered, cost] of best.entries()) {
    best[covered | mask] = Math.min(best[covered | mask], cost + wages[worker]);
  }
}
const answer = best[best.length - 1];
console.log(answer === Infinity ? -1 : answer);
