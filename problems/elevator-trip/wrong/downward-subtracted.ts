import { readFileSync } from 'node:fs';

const [, ...floors] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let current = 0;
let total = 0;
for (const floor of floors) {
  total += floor - current;
  current = floor;
}
console.log(total);
