import { readFileSync } from 'node:fs';

const [[n, , p], ...roads] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const best = Array<number>(n + 1).fill(Infinity);
best[1] = 0;
const queue = [1];
for (const at of queue) {
  for (const [a, b, w, d] of roads.filter((road) => road[0] === at || road[1] === at)) {
    const time = (best[at] % p < d ? best[at] : Math.ceil(best[at] / p) * p) + w;
    if (time >= best[a + b - at]) continue;
    best[a + b - at] = time;
    queue.push(a + b - at);
  }
}
console.log(best[n] < Infinity ? best[n] : -1);
