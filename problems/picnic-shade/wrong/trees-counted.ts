import { readFileSync } from 'node:fs';

const [, ...park] = readFileSync(0, 'utf8').trim().split('\n');
let shady = 0;
for (const [r, row] of park.entries()) {
  for (let c = 0; c < row.length; c++) {
    if ([park[r - 1]?.[c], park[r + 1]?.[c], row[c - 1], row[c + 1]].includes('T')) shady++;
  }
}
console.log(shady);
