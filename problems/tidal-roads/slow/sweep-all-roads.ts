import { readFileSync } from 'node:fs';

const [[n, , p], ...roads] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const best = Array<number>(n + 1).fill(Infinity);
best[1] = 0;
let improvements = 0;
function cross(from: number, to: number, w: number, d: number): void {
  const t = best[from];
  if (t === Infinity || w > d) return;
  const arrival = (t % p) + w <= d ? t + w : t - (t % p) + p + w;
  if (arrival < best[to]) [best[to], improvements] = [arrival, improvements + 1];
}
do {
  improvements = 0;
  for (const [a, b, w, d] of roads) {
    cross(a, b, w, d);
    cross(b, a, w, d);
  }
} while (improvements > 0);
console.log(best[n] < Infinity ? best[n] : -1);
