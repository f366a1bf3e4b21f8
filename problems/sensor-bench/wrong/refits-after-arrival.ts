import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [N, K, A, B] = lines[0].split(' ').map(Number);
const jobs = lines.slice(1, N + 1).map((line) => line.split(' ').map(Number));
const needs = lines.slice(N + 1);
const refits = [...needs, '0'.repeat(K)].map((from) =>
  needs.map((to) => [...to].reduce((sum, x, j) => sum + (x === from[j] ? 0 : +x ? A : B), 0)),
);

const ends = new Float64Array(16 << N).fill(Infinity).fill(0, N, N + 1);
let best = [0, 0];
for (let state = 0; state < ends.length; state++) {
  const [set, last, now] = [state >> 4, state & 15, ends[state]];
  if (now === Infinity) continue;
  let score = 0;
  for (let i = 0; i < N; i++) {
    const [r, t, d, v] = jobs[i];
    const [next, end] = [16 * (set | (1 << i)) + i, Math.max(now, r) + refits[last][i] + t];
    if (set & (1 << i)) score += v;
    else if (end <= d) ends[next] = Math.min(ends[next], end);
  }
  if (score > best[0] || (score === best[0] && now < best[1])) best = [score, now];
}
console.log(best.join(' '));
