import { readFileSync } from 'node:fs';

const [pages, first] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(Math.ceil(pages / first));
