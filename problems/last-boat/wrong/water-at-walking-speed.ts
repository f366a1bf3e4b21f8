import { readFileSync } from 'node:fs';

const [[n], breaches, ...rows] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
function search(open: number[][], next: (time: number, w: number, to: number) => number): number[] {
  const times: number[] = [];
  while (open.length > 0) {
    const [[time, v]] = open.sort((x, y) => x[0] - y[0]).splice(0, 1);
    if (v in times) continue;
    times[v] = time;
    for (const [a, b, w] of rows)
      if (a === v || b === v) open.push([next(time, w, a + b - v), a + b - v]);
  }
  return times;
}
const water = search(
  breaches.map((v) => [0, v]),
  (time, w) => time + w,
);
const late = search([[1 - water[n], n]], (time, w, to) => Math.max(time + w, 1 - water[to]));
console.log(
  late
    .slice(1)
    .map((time) => Math.max(-1, -time))
    .join('\n'),
);
