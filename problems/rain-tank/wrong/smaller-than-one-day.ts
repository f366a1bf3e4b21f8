import { readFileSync } from 'node:fs';

const [[, k], ...days] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
function fails(size: number): boolean {
  let space = 0;
  const calls = days.filter(([rain, use]) => {
    const needed = Math.max(0, space - rain) + use;
    space = needed > size ? use : needed;
    return needed > size;
  });
  return calls.length > k;
}
let failing = 0;
for (let jump = 2 ** 46; jump >= 1; jump /= 2) if (fails(failing + jump)) failing += jump;
console.log(failing + 1);
