import { readFileSync } from 'node:fs';

const word = readFileSync(0, 'utf8').trim();
let answer = '';
for (let i = 0; i < word.length; i++) {
  answer += word[i];
  if (word[i] === word[i + 1]) i++;
}
console.log(answer);
