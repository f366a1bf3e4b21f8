import { readFileSync } from 'node:fs';

const [n, , ...stickers] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const empty: number[] = [];
for (let space = 1; space < n; space++) if (!stickers.includes(space)) empty.push(space);
console.log(`${empty.length}\n${empty.join(' ')}`);
