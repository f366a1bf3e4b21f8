import { readFileSync } from 'node:fs';

const [[, k], ...days] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let [left, right, answer] = [1, 1_000_000_000, 1_000_000_000];
while (left <= right) {
  const size = (left + right) >> 1;
  let [water, spare] = [size, k];
  const isEnough = days.every(([rain, use]) => {
    water = Math.min(size, water + rain) - use;
    if (water < 0) [water, spare] = [size - use, spare - 1];
    return water >= 0 && spare >= 0;
  });
  if (isEnough) [answer, right] = [size, size - 1];
  else left = size + 1;
}
console.log(answer);
