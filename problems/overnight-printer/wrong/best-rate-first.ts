import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, T, C], ...orders] = lines.map((line) => line.split(' ').map(Number));
const prints = orders.flatMap(([a, p, b, q], order) => [
  { order, time: a + C, pay: p },
  { order, time: b + C, pay: q },
]);
prints.sort((one, other) => other.pay * one.time - one.pay * other.time);
const done = new Set<number>();
let [left, earned] = [T + C, 0];
for (const { order, time, pay } of prints) {
  if (done.has(order) || time > left) continue;
  done.add(order);
  left -= time;
  earned += pay;
}
console.log(earned);
