import { readFileSync } from 'node:fs';

const [, budget, ...rest] = readFileSync(0, 'utf8').trim().split(/\s+/);
const kinds = rest.pop() ?? '';
function cost(d: number): number {
  let [previous, total] = [0, 0];
  for (const [i, height] of rest.map(Number).entries()) {
    previous = Math.max(height, previous - d);
    total += previous > height && kinds[i] === 'F' ? Infinity : previous - height;
  }
  return total;
}
let failing = -1;
for (let jump = 2 ** 30; jump >= 1; jump /= 2) if (cost(failing + jump) > +budget) failing += jump;
console.log(failing + 1, cost(failing + 1));
