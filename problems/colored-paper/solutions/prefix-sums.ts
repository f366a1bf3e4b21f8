import { readFileSync } from 'node:fs';

const [n, ...cells] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

/** `sums[r][c]` is the number of blue cells in the first r rows and the first c columns. */
const sums = Array.from({ length: n + 1 }, () => new Array<number>(n + 1).fill(0));
for (let row = 0; row < n; row++) {
  for (let column = 0; column < n; column++) {
    const before = sums[row][column + 1] + sums[row + 1][column] - sums[row][column];
    sums[row + 1][column + 1] = before + cells[row * n + column];
  }
}

let white = 0;
let blue = 0;

function cut(top: number, left: number, size: number): void {
  const bottom = top + size;
  const right = left + size;
  const blueCells = sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left];
  if (blueCells === 0) {
    white++;
  } else if (blueCells === size * size) {
    blue++;
  } else {
    const half = size / 2;
    cut(top, left, half);
    cut(top, left + half, half);
    cut(top + half, left, half);
    cut(top + half, left + half, half);
  }
}

cut(0, 0, n);
console.log(`${white}\n${blue}`);
