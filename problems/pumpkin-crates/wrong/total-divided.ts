import { readFileSync } from 'node:fs';

const [capacity, ...weights] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const total = weights.reduce((sum, weight) => sum + weight, 0);
console.log(Math.ceil(total / capacity));
