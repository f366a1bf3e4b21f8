import { readFileSync } from 'node:fs';

const [, orders, ...plans] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const sums = [0, ...orders];
for (let day = 2; day < sums.length; day++) sums[day] += sums[day - 2];
for (const [l, r] of plans) {
  const [owner, assistant] = (r - l) % 2 ? [r - 1, r] : [r, r - 1];
  console.log(sums[owner] - sums[l], sums[assistant] - sums[l - 1]);
}
