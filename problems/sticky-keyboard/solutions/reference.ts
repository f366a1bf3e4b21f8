import { readFileSync } from 'node:fs';

const word = readFileSync(0, 'utf8').trim();

let answer = '';
let previous = ' ';
for (const letter of word) {
  if (letter !== previous) answer += letter;
  previous = letter;
}
console.log(answer);
