import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [N, K, A, B] = lines[0].split(' ').map(Number);
const jobs = lines.slice(1, N + 1).map((line) => line.split(' ').map(Number));
const needs = lines.slice(N + 1);
const refits = [...needs, '0'.repeat(K)].map((from) =>
  needs.map((to) => [...to].reduce((sum, x, j) => sum + (x === from[j] ? 0 : +x ? A : B), 0)),
);

let best = [0, 0];
function extend(set: number, last: number, now: number, score: number): void {
  if (score > best[0] || (score === best[0] && now < best[1])) best = [score, now];
  for (const [i, [r, t, d, v]] of jobs.entries()) {
    const end = Math.max(now + refits[last][i], r) + t;
    if (!(set & (1 << i)) && end <= d) extend(set | (1 << i), i, end, score + v);
  }
}
extend(0, N, 0, 0);
console.log(best.join(' '));
