import { readFileSync } from 'node:fs';

const [, balances, ...cables] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const networks = balances.map((sum, house) => ({ sum, houses: [house] }));
for (const [u, v] of cables) {
  const [kept, gone] = [networks[u - 1], networks[v - 1]];
  if (kept !== gone) {
    kept.sum += gone.sum;
    kept.houses.push(...gone.houses);
    for (const house of gone.houses) networks[house] = kept;
  }
  console.log(networks.filter(({ sum }) => sum > 0).length);
}
