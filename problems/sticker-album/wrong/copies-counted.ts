import { readFileSync } from 'node:fs';

const [n, m, ...stickers] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const spaces = Array.from({ length: n }, (_, index) => index + 1);
console.log(n - m);
console.log(spaces.filter((space) => !stickers.includes(space)).join(' '));
