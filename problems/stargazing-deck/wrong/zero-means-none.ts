import { readFileSync } from 'node:fs';

const words = readFileSync(0, 'utf8').trim().split(/\s+/);
const [n, m, h, w, d] = words.splice(0, 5).map(Number);
const sums = [Array<number>(m + 1).fill(0)];
for (const [y, line] of words.entries()) {
  let run = 0;
  sums.push([
    0,
    ...[...line].map((cell, x) => (run += cell === '*' ? 1e7 : +cell) + sums[y][x + 1]),
  ]);
}
const box = (a: number, b: number, c: number, e: number): number =>
  sums[c][e] - sums[a][e] - sums[c][b] + sums[a][b];
let [best, place] = [0, ''];
for (let y = h; y <= n; y++) {
  for (let x = w; x <= m; x++) {
    const around = box(
      Math.max(0, y - h - d),
      Math.max(0, x - w - d),
      Math.min(n, y + d),
      Math.min(m, x + d),
    );
    const sum = box(y - h, x - w, y, x);
    if (around < 1e7 && sum > best) [best, place] = [sum, `${y - h + 1} ${x - w + 1}`];
  }
}
console.log(best > 0 ? `${best} ${place}` : -1);
