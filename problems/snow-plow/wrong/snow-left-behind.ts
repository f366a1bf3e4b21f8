import { readFileSync } from 'node:fs';

const [head, start, ...rest] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m, power] = head.split(' ').map(Number);
const lot = rest.slice(0, n).map((line) => line.split(' ').map(Number));
const outside = (y: number, x: number): boolean => y < 0 || x < 0 || y >= n || x >= m;
let [y, x] = start.split(' ').map((word) => Number(word) - 1);
let total = 0;
for (const way of [...rest[n]].map((letter) => 'UDLR'.indexOf(letter))) {
  const [dy, dx] = [[-1, 1, 0, 0][way], [0, 0, -1, 1][way]];
  if (outside(y + dy, x + dx) || lot[y + dy][x + dx] > power) continue;
  [y, x] = [y + dy, x + dx];
  if (outside(y + dy, x + dx)) total += lot[y][x];
  else lot[y + dy][x + dx] += lot[y][x];
}
console.log(y + 1, x + 1, total);
