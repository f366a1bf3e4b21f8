import { readFileSync } from 'node:fs';

const [dough, limit] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
function countBuns(weight: number): number {
  if (weight < limit) return 1;
  return countBuns(Math.floor(weight / 2)) + countBuns(Math.ceil(weight / 2));
}
console.log(countBuns(dough));
