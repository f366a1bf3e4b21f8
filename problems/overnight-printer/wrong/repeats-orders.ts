import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, T, C], ...orders] = lines.map((line) => line.split(' ').map(Number));
const best = new Array<number>(T + C + 1).fill(0);
for (const [a, p, b, q] of orders) {
  for (let t = a + C; t <= T + C; t++) {
    best[t] = Math.max(best[t], best[t - a - C] + p);
    if (t >= b + C) best[t] = Math.max(best[t], best[t - b - C] + q);
  }
}
console.log(best[T + C]);
