import { readFileSync } from 'node:fs';

const [[, allowed], ...days] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));

/** For a tank that can hold the use of any one day. */
function truckVisits(capacity: number): number {
  let water = capacity;
  let visits = 0;
  for (const [rain, use] of days) {
    water = Math.min(capacity, water + rain);
    if (water < use) {
      water = capacity;
      visits++;
    }
    water -= use;
  }
  return visits;
}

const uses = days.map(([, use]) => use);
let low = uses.reduce((most, use) => Math.max(most, use));
let high = uses.reduce((sum, use) => sum + use);
while (low < high) {
  const middle = Math.floor((low + high) / 2);
  if (truckVisits(middle) <= allowed) high = middle;
  else low = middle + 1;
}
console.log(String(low));
