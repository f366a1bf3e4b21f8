import { readFileSync } from 'node:fs';

const [[, , d], ...rows] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const cells = rows.flatMap((row, y) => row.map((v, x) => [y, x, v]));
function profit(spots: number[][]): number {
  let sum = 0;
  for (const [y, x, v] of cells) {
    sum += [0, v, -v][spots.filter(([r, c]) => Math.abs(r - y) + Math.abs(c - x) <= d).length];
  }
  return sum;
}
const first = cells.reduce((best, cell) => (profit([cell]) > profit([best]) ? cell : best));
console.log(
  Math.max(...cells.filter((cell) => cell !== first).map((cell) => profit([first, cell]))),
);
