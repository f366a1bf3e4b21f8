import { readFileSync } from 'node:fs';

const words = readFileSync(0, 'utf8').trim().split(/\s+/);
const [n, m, power, r, c, ...cells] = words.slice(0, -1).map(Number);
const lot = Array.from({ length: n }, (_, i) => cells.slice(i * m, i * m + m));
let [y, x, total] = [r - 1, c - 1, 0];
for (const letter of words[words.length - 1]) {
  const dy = Number(letter === 'D') - Number(letter === 'U');
  const dx = Number(letter === 'R') - Number(letter === 'L');
  if (lot[y + dy]?.[x + dx] < power) {
    y += dy;
    x += dx;
    if (lot[y + dy]?.[x + dx] === undefined) total += lot[y][x];
    else lot[y + dy][x + dx] += lot[y][x];
    lot[y][x] = 0;
  }
}
console.log(y + 1, x + 1, total);
