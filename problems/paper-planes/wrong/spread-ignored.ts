import { readFileSync } from 'node:fs';

const [, ...flights] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const scores = flights.map((row) => row.sort((a, b) => a - b)[1]);
const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
const sorted = order.map((i) => scores[i]);
for (const i of order) console.log(sorted.indexOf(scores[i]) + 1, i + 1);
