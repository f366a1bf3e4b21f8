import { readFileSync } from 'node:fs';

const [head, ...rows] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m, h, w, d] = head.split(' ').map(Number);
const lamps = rows.flatMap((row, r) =>
  [...row].flatMap((cell, c) => (cell === '*' ? [[r, c]] : [])),
);
let answer = [-1];
for (let y = 0; y <= n - h; y++) {
  for (let x = 0; x <= m - w; x++) {
    if (lamps.some(([r, c]) => r >= y - d && r < y + h + d && c >= x - d && c < x + w + d))
      continue;
    let sum = 0;
    for (const row of rows.slice(y, y + h)) for (const cell of row.slice(x, x + w)) sum += +cell;
    if (sum >= answer[0]) answer = [sum, y + 1, x + 1];
  }
}
console.log(answer.join(' '));
