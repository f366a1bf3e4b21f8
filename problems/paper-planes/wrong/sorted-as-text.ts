import { readFileSync } from 'node:fs';

const [, ...flights] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const keys = flights.map((row) => row.sort()).map(([a, b, c]) => c - a - b * 30_000);
const table = keys.map((key, i) => [keys.filter((other) => other < key).length + 1, i + 1]);
for (const row of table.sort((a, b) => a[0] - b[0])) console.log(row.join(' '));
