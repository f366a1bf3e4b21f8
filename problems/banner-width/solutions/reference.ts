import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').split('\n');
const [upper, lower] = lines[0].split(' ').map(Number);
const text = lines[1];

let width = 0;
for (const character of text) {
  if (character === ' ') {
    width += 1;
  } else if (character >= 'A' && character <= 'Z') {
    width += upper;
  } else {
    width += lower;
  }
}
console.log(width);
