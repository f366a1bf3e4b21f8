import { readFileSync } from 'node:fs';

const [[n], breaches, ...rows] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const arcs = rows.flatMap(([a, b, w, f]) => [
  [a, b, w, f],
  [b, a, w, f],
]);
const water = Array.from({ length: n + 1 }, (_, v) => (breaches.includes(v) ? 0 : Infinity));
for (let round = 0; round < n; round++) {
  for (const [a, b, , f] of arcs) water[b] = Math.min(water[b], water[a] + f);
}
const late = water.map((time, v) => (v === n ? time : -1));
for (let round = 0; round < n; round++) {
  for (const [a, b, w] of arcs) late[b] = Math.max(late[b], Math.min(water[b], late[a] - w));
}
console.log(late.slice(1).join('\n'));
