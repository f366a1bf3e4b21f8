import { readFileSync } from 'node:fs';

const [[n], orders, ...plans] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const sums = new Int32Array(n + 2);
orders.forEach((count, i) => (sums[i + 2] = sums[i] + count));
const everyOther = (from: number, to: number): number =>
  (sums[to + 1 - ((to - from) & 1)] - sums[from - 1]) | 0;
for (const [l, r] of plans) console.log(everyOther(l, r), everyOther(l + 1, r));
