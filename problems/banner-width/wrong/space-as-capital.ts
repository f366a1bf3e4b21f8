import { readFileSync } from 'node:fs';

const [widths, text] = readFileSync(0, 'utf8').trim().split('\n');
const [upper, lower] = widths.split(' ').map(Number);
let width = 0;
for (const character of text) width += character === character.toUpperCase() ? upper : lower;
console.log(width);
