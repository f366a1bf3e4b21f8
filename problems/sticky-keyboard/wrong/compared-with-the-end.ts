import { readFileSync } from 'node:fs';

const word = readFileSync(0, 'utf8').trim();
console.log([...word].filter((letter, i) => letter !== word.at(i - 1)).join(''));
