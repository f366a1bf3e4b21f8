import { readFileSync } from 'node:fs';

const [dough, limit] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
function countBuns(weight: number): number {
  return weight <= limit ? 1 : 2 * countBuns(Math.floor(weight / 2));
}
console.log(countBuns(dough));
