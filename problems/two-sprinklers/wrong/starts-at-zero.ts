import { readFileSync } from 'node:fs';

const [n, m, d, ...values] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const wet = (a: number, b: number): number =>
  Number(Math.abs(Math.floor(a / m) - Math.floor(b / m)) + Math.abs((a % m) - (b % m)) <= d);
let best = 0;
for (let a = 0; a < n * m; a++) {
  for (let b = 0; b < a; b++) {
    best = Math.max(
      best,
      values.reduce((sum, v, i) => sum + v * [0, 1, -1][wet(a, i) + wet(b, i)], 0),
    );
  }
}
console.log(best);
