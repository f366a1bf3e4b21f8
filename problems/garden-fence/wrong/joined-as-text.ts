import { readFileSync } from 'node:fs';

const [width, depth, gate] = readFileSync(0, 'utf8').trim().split(/\s+/);
console.log(2 * Number(width + depth) - Number(gate));
