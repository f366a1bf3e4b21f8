import { readFileSync } from 'node:fs';

const [head, ...park] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m, h, w, d] = head.split(' ').map(Number);
function score(top: number, left: number): number {
  let sum = 0;
  for (let r = Math.max(0, top - d); r < Math.min(n, top + h + d); r++) {
    for (let c = Math.max(0, left - d); c < Math.min(m, left + w + d); c++) {
      if (park[r][c] === '*') return -1;
      if (r >= top && r < top + h && c >= left && c < left + w) sum += Number(park[r][c]);
    }
  }
  return sum;
}
let best = [-1];
for (let top = 0; top + h <= n; top++) {
  for (let left = 0; left + w <= m; left++) {
    const sum = score(top, left);
    if (sum > best[0]) best = [sum, top + 1, left + 1];
  }
}
console.log(best.join(' '));
