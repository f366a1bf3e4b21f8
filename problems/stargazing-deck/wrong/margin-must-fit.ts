import { readFileSync } from 'node:fs';

const [head, ...grid] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m, h, w, d] = head.split(' ').map(Number);
const cut = (y: number, x: number, by: number): string[] =>
  grid.slice(y - by, y + h + by).flatMap((line) => [...line.slice(x - by, x + w + by)]);
let best = [-1];
for (let y = d; y + h + d <= n; y++) {
  for (let x = d; x + w + d <= m; x++) {
    const sum = cut(y, x, 0).reduce((total, cell) => total + Number(cell), 0);
    if (sum > best[0] && !cut(y, x, d).includes('*')) best = [sum, y + 1, x + 1];
  }
}
console.log(...best);
