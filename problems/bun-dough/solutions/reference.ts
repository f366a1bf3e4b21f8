import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const dough = Number(next());
const limit = Number(next());

function countBuns(weight: number): number {
  if (weight <= limit) return 1;
  const half = Math.floor(weight / 2);
  return countBuns(half) + countBuns(weight - half);
}

console.log(countBuns(dough));
