import { readFileSync } from 'node:fs';

const [n, m, k, ...grid] = readFileSync(0, 'utf8').trim().split(/\s+/);
const distance = grid.map(() => Array<number>(+m).fill(-1));
distance[0][0] = 0;
const queue = [[0, 0, 0]];
for (const [y, x, wet] of queue) {
  for (const [r, c] of [
    [y - 1, x],
    [y + 1, x],
    [y, x - 1],
    [y, x + 1],
  ]) {
    if (distance[r]?.[c] !== -1 || grid[r][c] === '#' || (grid[r][c] === 'C' && wet)) continue;
    distance[r][c] = distance[y][x] + 1;
    queue.push([r, c, grid[r][c] === 'W' ? +k : Math.max(0, wet - 1)]);
  }
}
console.log(distance[+n - 1][+m - 1]);
