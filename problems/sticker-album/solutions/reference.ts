import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const n = Number(next());
const m = Number(next());

const filled: boolean[] = new Array(n + 1).fill(false);
for (let i = 0; i < m; i++) filled[Number(next())] = true;

const empty: number[] = [];
for (let space = 1; space <= n; space++) {
  if (!filled[space]) empty.push(space);
}
console.log(empty.length);
console.log(empty.join(' '));
