import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [N, K, A, B] = lines[0].split(' ').map(Number);
const jobs = lines.slice(1, N + 1).map((line, i) => {
  const [r, t, d, v] = line.split(' ').map(Number);
  return { r, t, d, v, needs: lines[N + 1 + i] };
});
jobs.sort((one, other) => one.d - other.d);
const refit = (from: string, to: string) =>
  [...to].reduce((sum, flag, j) => sum + (flag === from[j] ? 0 : flag === '1' ? A : B), 0);

const plans = [{ score: 0, end: 0, bench: '0'.repeat(K) }];
for (const { r, t, d, v, needs } of jobs) {
  for (const plan of [...plans]) {
    const end = Math.max(plan.end + refit(plan.bench, needs), r) + t;
    if (end <= d) plans.push({ score: plan.score + v, end, bench: needs });
  }
}
const [best] = plans.sort((one, other) => other.score - one.score || one.end - other.end);
console.log(`${best.score} ${best.end}`);
