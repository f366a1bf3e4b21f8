import { readFileSync } from 'node:fs';

const [, balances, ...cables] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let labels = [...balances.keys()];
const lit = new Set(labels.filter((house) => balances[house] >= 0));
for (const [u, v] of cables) {
  labels = labels.map((label) => (label === labels[v - 1] ? labels[u - 1] : label));
  const joined = [...labels.keys()].filter((house) => labels[house] === labels[u - 1]);
  if (joined.reduce((sum, house) => sum + balances[house], 0) >= 0) {
    for (const house of joined) lit.add(house);
  }
  console.log(lit.size);
}
