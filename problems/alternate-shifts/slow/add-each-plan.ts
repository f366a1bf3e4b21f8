import { readFileSync } from 'node:fs';

const [, orders, ...plans] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
for (const [l, r] of plans) {
  const totals = [0, 0];
  for (let day = l; day <= r; day++) totals[(day - l) % 2] += orders[day - 1];
  console.log(totals.join(' '));
}
