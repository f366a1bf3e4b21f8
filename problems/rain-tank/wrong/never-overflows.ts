import { readFileSync } from 'node:fs';

const [[, k], ...days] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let [bad, good] = [Math.max(...days.map((day) => day[1])) - 1, 1e14];
while (good - bad > 1) {
  const size = Math.floor((bad + good) / 2);
  let [water, calls] = [size, 0];
  for (const [rain, use] of days) {
    water += rain - use;
    if (water < 0) [water, calls] = [size - use, calls + 1];
  }
  if (calls > k) bad = size;
  else good = size;
}
console.log(good);
