import { readFileSync } from 'node:fs';

const [capacity, ...weights] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let crates = 0;
let room = 0;
for (const weight of weights.slice(0, -1)) {
  if (weight >= room) {
    crates++;
    room = capacity;
  }
  room -= weight;
}
console.log(crates);
