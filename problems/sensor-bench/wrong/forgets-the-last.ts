import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [N, K, A, B] = lines[0].split(' ').map(Number);
const jobs = lines.slice(1, N + 1).map((line) => line.split(' ').map(Number));
const needs = lines.slice(N + 1);
const refits = [...needs, '0'.repeat(K)].map((from) =>
  needs.map((to) => [...to].reduce((sum, x, j) => sum + (x === from[j] ? 0 : +x ? A : B), 0)),
);

const plans = new Map([[0, { score: 0, end: 0, last: N }]]);
for (const [set, plan] of plans) {
  for (const [i, [r, t, d, v]] of jobs.entries()) {
    const [next, end] = [set | (1 << i), Math.max(plan.end + refits[plan.last][i], r) + t];
    if (next === set || end > d || end >= (plans.get(next)?.end ?? Infinity)) continue;
    plans.set(next, { score: plan.score + v, end, last: i });
  }
}
const [best] = [...plans.values()].sort((x, y) => y.score - x.score || x.end - y.end);
console.log(`${best.score} ${best.end}`);
