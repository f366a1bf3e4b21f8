import { readFileSync } from 'node:fs';

const [, ...flights] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
flights
  .map((row, i) => [...row.sort((a, b) => a - b), i + 1])
  .sort((a, b) => b[1] - a[1] || a[2] - a[0] - (b[2] - b[0]))
  .forEach((row, i) => console.log(i + 1, row[3]));
