import { readFileSync } from 'node:fs';

const [capacity, ...weights] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let sent = 0;
let load = 0;
for (const weight of weights.slice(0, -1)) {
  load += weight;
  if (load > capacity) {
    sent++;
    load = weight;
  }
}
console.log(sent);
