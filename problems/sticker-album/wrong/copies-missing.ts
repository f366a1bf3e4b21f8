import { readFileSync } from 'node:fs';

const [n, , ...stickers] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const copies: number[] = new Array(n + 1).fill(0);
for (const sticker of stickers) copies[sticker]++;
const empty: number[] = [];
for (let space = 1; space <= n; space++) if (copies[space] !== 1) empty.push(space);
console.log(`${empty.length}\n${empty.join(' ')}`);
