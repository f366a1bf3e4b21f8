import { readFileSync } from 'node:fs';

const [pages, first, extra] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let day = 0;
for (let left = pages; left >= 0; day++) left -= first + day * extra;
console.log(day);
