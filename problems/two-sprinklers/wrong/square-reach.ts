import { readFileSync } from 'node:fs';

const [[, , d], ...rows] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const cells = rows.flatMap((row, y) => row.map((value, x) => ({ y, x, value })));
const areas = cells.map(({ y, x }) =>
  cells.filter((to) => Math.abs(to.y - y) <= d && Math.abs(to.x - x) <= d),
);
const profits = areas.flatMap((one, i) =>
  areas.slice(0, i).map((other) => {
    const gains = other.map((cell) => (one.includes(cell) ? -2 * cell.value : cell.value));
    return [...one.map((cell) => cell.value), ...gains].reduce((a, b) => a + b, 0);
  }),
);
console.log(Math.max(...profits));
