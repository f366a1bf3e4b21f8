import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[N, T, C], ...orders] = lines.map((line) => line.split(' ').map(Number));

function best(index: number, left: number): number {
  if (left < 0) return -Infinity;
  if (index === N) return 0;
  const [a, p, b, q] = orders[index];
  const next = index + 1;
  return Math.max(best(next, left), p + best(next, left - a - C), q + best(next, left - b - C));
}
console.log(best(0, T + C));
