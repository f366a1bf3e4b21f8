import { readFileSync } from 'node:fs';

const [, periods, ...rules] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const waiting = new Set(rules.map(([, b]) => b));
const days = new Map(periods.map((period, i) => [i + 1, period]));
for (const b of waiting) days.delete(b);
for (const [a, day] of days) {
  for (const [from, b] of rules) {
    if (from === a && !days.has(b)) days.set(b, day + periods[b - 1] - (day % periods[b - 1]));
  }
}
console.log(periods.map((_, i) => days.get(i + 1) ?? -1).join('\n'));
