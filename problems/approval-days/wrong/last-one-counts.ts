import { readFileSync } from 'node:fs';

const [, periods, ...rules] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const next = periods.map((): number[] => []);
const degree = periods.map(() => 0);
for (const [a, b] of rules) {
  next[a - 1].push(b - 1);
  degree[b - 1]++;
}
const days = periods.map((period, i) => (degree[i] ? -1 : period));
const queue = [...periods.keys()].filter((i) => !degree[i]);
for (const a of queue) {
  for (const b of next[a]) {
    if (--degree[b] > 0) continue;
    days[b] = days[a] + periods[b] - (days[a] % periods[b]);
    queue.push(b);
  }
}
console.log(days.join('\n'));
