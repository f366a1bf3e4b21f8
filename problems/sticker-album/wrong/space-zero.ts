import { readFileSync } from 'node:fs';

const [n, , ...stickers] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const filled: boolean[] = new Array(n + 1).fill(false);
for (const sticker of stickers) filled[sticker] = true;
const empty = [...filled.keys()].filter((space) => !filled[space]);
console.log(`${empty.length}\n${empty.join(' ')}`);
