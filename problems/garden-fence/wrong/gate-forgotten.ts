import { readFileSync } from 'node:fs';

const [width, depth] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(2 * (width + depth));
