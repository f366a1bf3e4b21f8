import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const n = Number(next());

// The total can reach 10^18, where an ordinary number is no longer exact.
let total = 0n;
for (let i = 0; i < n; i++) {
  const sacks = BigInt(next());
  const grains = BigInt(next());
  total += sacks * grains;
}
console.log(total.toString());
