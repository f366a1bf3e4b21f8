import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, , power], [r, c], ...rows] = lines
  .slice(0, -1)
  .map((line) => line.split(' ').map(Number));
const lot = new Map(
  rows.flatMap((row, y) => row.map((v, x) => [(y + 1) * 100 + x + 1, v] as const)),
);
let [at, total] = [r * 100 + c, 0];
for (const letter of lines[lines.length - 1]) {
  const step = [-100, 100, -1, 1]['UDLR'.indexOf(letter)];
  const load = lot.get(at + step) ?? Infinity;
  if (load > power) continue;
  at += step;
  lot.set(at, 0);
  if (lot.has(at + step)) lot.set(at + step, load);
  else total += load;
}
console.log(Math.floor(at / 100), at % 100, total);
