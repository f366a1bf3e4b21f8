import { readFileSync } from 'node:fs';

const [, ...flights] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const groups = new Map<number, number[]>();
flights.forEach((row, i) => {
  const [low, middle, high] = row.sort((a, b) => a - b);
  const key = high - low - middle * 20_000;
  groups.set(key, [...(groups.get(key) ?? []), i + 1]);
});
for (const [i, [, numbers]] of [...groups].sort((a, b) => a[0] - b[0]).entries()) {
  for (const number of numbers) console.log(i + 1, number);
}
