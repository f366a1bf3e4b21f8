import { readFileSync } from 'node:fs';

const [, ...park] = readFileSync(0, 'utf8').trim().split('\n');
const steps = [-1, 0, 1];
let shady = 0;
for (const [r, row] of park.entries()) {
  for (const [c, square] of [...row].entries()) {
    const hasTree = steps.some((down) =>
      steps.some((right) => park[r + down]?.[c + right] === 'T'),
    );
    if (square === '.' && hasTree) shady++;
  }
}
console.log(shady);
