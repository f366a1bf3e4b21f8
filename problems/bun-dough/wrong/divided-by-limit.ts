import { readFileSync } from 'node:fs';

const [dough, limit] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(Math.ceil(dough / limit));
