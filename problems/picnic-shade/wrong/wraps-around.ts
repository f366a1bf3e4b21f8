import { readFileSync } from 'node:fs';

const [, ...park] = readFileSync(0, 'utf8').trim().split('\n');
let shady = 0;
for (const [r, row] of park.entries()) {
  for (const [c, square] of [...row].entries()) {
    const around = [park.at(r - 1)?.[c], park.at(r + 1)?.[c], row.at(c - 1), row.at(c + 1)];
    if (square === '.' && around.includes('T')) shady++;
  }
}
console.log(shady);
