import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const numbersOf = (line: string): number[] => line.split(' ').map(Number);
const [count, , fitting, removing] = numbersOf(lines[0]);
const experiments = lines.slice(1, -count).map(numbersOf);
const sensors = lines.slice(-count).map((line) => parseInt(line, 2));

function countBits(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + countBits(mask >> 1);
}

function refit(from: number, to: number): number {
  return countBits(to & ~from) * fitting + countBits(from & ~to) * removing;
}

const refits = sensors.map((from) => sensors.map((to) => refit(from, to)));
const indices = [...experiments.keys()];

// The earliest end of a plan, by its set of experiments and then by the last of them.
const ends: number[][] = [[]];
let [bestScore, bestEnd] = [0, 0];
for (let set = 1; set < 1 << count; set++) {
  const members = indices.filter((index) => set & (1 << index));
  ends[set] = indices.map(() => Infinity);
  for (const last of members) {
    const before = set ^ (1 << last);
    let ready = before === 0 ? refit(0, sensors[last]) : Infinity;
    for (const other of members) {
      if (other !== last) ready = Math.min(ready, ends[before][other] + refits[other][last]);
    }
    const [arrival, duration, deadline] = experiments[last];
    const end = Math.max(ready, arrival) + duration;
    if (end <= deadline) ends[set][last] = end;
  }

  const end = Math.min(...ends[set]);
  if (end === Infinity) continue;
  const score = members.reduce((sum, index) => sum + experiments[index][3], 0);
  if (score > bestScore || (score === bestScore && end < bestEnd)) {
    [bestScore, bestEnd] = [score, end];
  }
}
console.log(`${bestScore} ${bestEnd}`);
