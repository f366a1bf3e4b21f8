import { readFileSync } from 'node:fs';

const [n, ...values] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let total = 0;
for (let i = 0; i < n; i++) total += values[2 * i] * values[2 * i + 1];
console.log(total);
