import { readFileSync } from 'node:fs';

const [upper, lower, ...words] = readFileSync(0, 'utf8').trim().split(/\s+/);
let width = words.length - 1;
for (const letter of words.join('')) width += Number(letter <= 'Z' ? upper : lower);
console.log(width);
