import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, T, C], ...orders] = lines.map((line) => line.split(' ').map(Number));
const best = new Array<number>(T + C + 1).fill(0);
for (const [time, pay] of orders.flatMap((order) => [order.slice(0, 2), order.slice(2)])) {
  for (let t = T + C; t >= time + C; t--) best[t] = Math.max(best[t], best[t - time - C] + pay);
}
console.log(best[T + C]);
