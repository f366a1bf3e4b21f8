import { readFileSync } from 'node:fs';

const word = readFileSync(0, 'utf8').trim();
console.log([...new Set(word)].join(''));
