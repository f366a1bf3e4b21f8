import { readFileSync } from 'node:fs';

const [, , t, ...lines] = readFileSync(0, 'utf8').trim().split(/\s+/);
const grid = lines.map((line) => [...line]);
for (let second = 0; second < +t; second++) {
  const cars = grid.flatMap((row, y) => row.map((cell, x) => [y, x, 'URDL'.indexOf(cell)]));
  for (const [y, x, d] of cars.filter((car) => car[2] >= 0)) {
    const [r, c] = [y + [-1, 0, 1, 0][d], x + [0, 1, 0, -1][d]];
    const ahead = grid[r]?.[c] ?? '#';
    if (ahead === '.') [grid[r][c], grid[y][x]] = [grid[y][x], '.'];
    else grid[y][x] = (ahead === '#' ? 'RDLU' : 'DLUR')[d];
  }
}
for (const row of grid) console.log(row.join(''));
