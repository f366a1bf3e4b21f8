import { readFileSync } from 'node:fs';

const [dough, limit] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let buns = 1;
for (let weight = dough; weight > limit; weight /= 2) buns *= 2;
console.log(buns);
