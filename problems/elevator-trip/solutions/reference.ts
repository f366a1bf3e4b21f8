import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const n = Number(next());
const floors: number[] = [];
for (let i = 0; i < n; i++) floors.push(Number(next()));

let current = 0;
let total = 0;
for (const floor of floors) {
  total += Math.abs(floor - current);
  current = floor;
}
console.log(total);
