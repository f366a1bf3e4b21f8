import { readFileSync } from 'node:fs';

const word = readFileSync(0, 'utf8').trim();
let answer = '';
for (let i = 0; i < word.length - 1; i++) if (word[i] !== word[i + 1]) answer += word[i];
console.log(answer);
