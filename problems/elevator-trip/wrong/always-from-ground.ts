import { readFileSync } from 'node:fs';

const [, ...floors] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(floors.reduce((total, floor) => total + Math.abs(floor), 0));
