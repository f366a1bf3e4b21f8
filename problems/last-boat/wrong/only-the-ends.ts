import { readFileSync } from 'node:fs';

const [[n], breaches, ...rows] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
function distances(starts: number[], column: number): number[] {
  const best = Array.from({ length: n + 1 }, (_, v) => (starts.includes(v) ? 0 : Infinity));
  for (let round = 1; round < n; round++) {
    for (const { 0: a, 1: b, [column]: cost } of rows) {
      best[a] = Math.min(best[a], best[b] + cost);
      best[b] = Math.min(best[b], best[a] + cost);
    }
  }
  return best;
}
const [water, walk] = [distances(breaches, 3), distances([n], 2)];
for (let v = 1; v <= n; v++) console.log(Math.max(0, Math.min(water[v], water[n] - walk[v])) - 1);
