import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const capacity = Number(next());

let crates = 1;
let load = 0;
let weight = Number(next());
while (weight > 0) {
  if (load + weight > capacity) {
    crates++;
    load = 0;
  }
  load += weight;
  weight = Number(next());
}
console.log(crates);
