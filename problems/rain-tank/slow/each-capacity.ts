import { readFileSync } from 'node:fs';

const [[, k], ...days] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let size = Math.max(...days.map((day) => day[1])) - 1;
for (let calls = Infinity; calls > k;) {
  let space = 0;
  [size, calls] = [size + 1, 0];
  for (const [rain, use] of days) {
    space = Math.max(0, space - rain) + use;
    if (space > size) [space, calls] = [use, calls + 1];
  }
}
console.log(size);
