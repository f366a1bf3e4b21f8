import { readFileSync } from 'node:fs';

const [, ...park] = readFileSync(0, 'utf8').trim().split('\n');
let shady = 0;
for (const [r, row] of park.entries()) {
  for (const [c, square] of [...row].entries()) {
    const around = [park[r - 1]?.[c], park[r + 1]?.[c], row[c - 1], row[c + 1]];
    if (square === 'T') shady += around.filter((other) => other === '.').length;
  }
}
console.log(shady);
