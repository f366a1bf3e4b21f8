import { readFileSync } from 'node:fs';

type RectangleSum = (top: number, left: number, bottom: number, right: number) => number;

const [head, ...park] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m, height, width, glare] = head.split(' ').map(Number);

/** Rectangles count from 0, exclude `bottom` and `right`, and are cut off at the park's edges. */
function sumsOf(valueOf: (cell: string) => number): RectangleSum {
  const sums = Array.from({ length: n + 1 }, () => new Int32Array(m + 1));
  for (const [r, line] of park.entries()) {
    for (let c = 0; c < m; c++) {
      sums[r + 1][c + 1] = valueOf(line[c]) + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
    }
  }
  const at = (r: number, c: number): number =>
    sums[Math.max(0, Math.min(n, r))][Math.max(0, Math.min(m, c))];
  return (top, left, bottom, right) =>
    at(bottom, right) - at(top, right) - at(bottom, left) + at(top, left);
}

const scoreIn = sumsOf((cell) => (cell === '*' ? 0 : Number(cell)));
const lampsIn = sumsOf((cell) => Number(cell === '*'));

let best = [-1];
for (let top = 0; top + height <= n; top++) {
  for (let left = 0; left + width <= m; left++) {
    const bottom = top + height;
    const right = left + width;
    if (lampsIn(top - glare, left - glare, bottom + glare, right + glare) > 0) continue;
    const score = scoreIn(top, left, bottom, right);
    if (score > best[0]) best = [score, top + 1, left + 1];
  }
}
console.log(best.join(' '));
