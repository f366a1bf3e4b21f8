import { readFileSync } from 'node:fs';

const [n, ...floors] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const route = [0, ...floors];
let total = 0;
for (let i = 1; i < n; i++) total += Math.abs(route[i] - route[i - 1]);
console.log(total);
