import { readFileSync } from 'node:fs';

const [[n], sums, ...cables] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const labels = [...sums.keys()];
for (const [u, v] of cables) {
  const [kept, gone] = [labels[u - 1], labels[v - 1]];
  if (kept !== gone) sums[kept] += sums[gone];
  let lit = 0;
  for (let house = 0; house < n; house++) {
    if (labels[house] === gone) labels[house] = kept;
    if (sums[labels[house]] >= 0) lit++;
  }
  console.log(lit);
}
