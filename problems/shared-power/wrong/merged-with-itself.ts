import { readFileSync } from 'node:fs';

const [, sums, ...cables] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const parent = [...sums.keys()];
const sizes = sums.map(() => 1);
const find = (x: number): number => (parent[x] === x ? x : (parent[x] = find(parent[x])));
let lit = sums.filter((sum) => sum >= 0).length;
for (const [u, v] of cables) {
  const [a, b] = [find(u - 1), find(v - 1)];
  for (const root of new Set([a, b])) if (sums[root] >= 0) lit -= sizes[root];
  parent[b] = a;
  sums[a] += sums[b];
  sizes[a] += sizes[b];
  if (sums[a] >= 0) lit += sizes[a];
  console.log(lit);
}
