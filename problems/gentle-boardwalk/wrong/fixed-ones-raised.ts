import { readFileSync } from 'node:fs';

const [[, budget], heights] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let [left, right, answer] = [0, 1e9, ''];
while (left <= right) {
  const d = (left + right) >> 1;
  const needs = heights.map(
    (own, i) => Math.max(...heights.map((h, j) => h - d * Math.abs(i - j))) - own,
  );
  const total = needs.reduce((a, b) => a + b);
  if (total <= budget) [answer, right] = [`${d} ${total}`, d - 1];
  else left = d + 1;
}
console.log(answer);
