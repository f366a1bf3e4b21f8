import { readFileSync } from 'node:fs';

const [[n, , p], ...roads] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const done = new Set<number>();
const open = [[0, 1]];
let answer = -1;
while (open.length > 0) {
  const [[t, at]] = open.sort((x, y) => x[0] - y[0]).splice(0, 1);
  if (done.has(at)) continue;
  done.add(at);
  if (at === n) answer = t;
  for (const [a, b, w, d] of roads) {
    if (a === at || b === at)
      open.push([(t % p) + w <= d ? t + w : t - (t % p) + p + w, a + b - at]);
  }
}
console.log(answer);
