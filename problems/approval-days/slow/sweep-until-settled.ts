import { readFileSync } from 'node:fs';

const [[n], periods, ...rules] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const before = periods.map((): number[] => []);
for (const [a, b] of rules) before[b - 1].push(a - 1);
const days = periods.map(() => -1);
for (let hasChanged = true; hasChanged;) {
  hasChanged = false;
  for (let b = 0; b < n; b++) {
    if (days[b] > 0 || before[b].some((a) => days[a] < 0)) continue;
    const latest = Math.max(0, ...before[b].map((a) => days[a]));
    days[b] = latest + periods[b] - (latest % periods[b]);
    hasChanged = true;
  }
}
console.log(days.join('\n'));
