import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, K], wages, ...licences] = lines.map((line) => line.split(' ').map(Number));
const best = new Float64Array(4 ** K).fill(Infinity, 1);
for (const [worker, [, ...machines]] of licences.entries()) {
  const mask = machines.reduce((bits, machine) => bits | (1 << (machine - 1)), 0);
  for (let state = 0; state < best.length; state++) {
    const next = state | mask | ((state & mask) << K);
    best[next] = Math.min(best[next], best[state] + wages[worker]);
  }
}
const answer = best[best.length - 1];
console.log(answer === Infinity ? -1 : answer);
