import { readFileSync } from 'node:fs';

const [upper, lower, word] = readFileSync(0, 'utf8').trim().split(/\s+/);
let width = 0;
for (const letter of word) width += Number(letter <= 'Z' ? upper : lower);
console.log(width);
