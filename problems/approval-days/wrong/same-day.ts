import { readFileSync } from 'node:fs';

const [, periods, ...rules] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const days = new Map<number, number>();
function dayOf(b: number): number {
  if (!days.has(b)) {
    days.set(b, Infinity);
    const latest = Math.max(1, ...rules.filter((rule) => rule[1] === b).map(([a]) => dayOf(a)));
    days.set(b, Math.ceil(latest / periods[b - 1]) * periods[b - 1]);
  }
  return days.get(b) ?? Infinity;
}
periods.forEach((_, i) => console.log(dayOf(i + 1) < Infinity ? dayOf(i + 1) : -1));
