import { readFileSync } from 'node:fs';

const [[n], breaches, ...rows] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const streets = Array.from({ length: n + 1 }, (): number[][] => []);
for (const [a, b, w, f] of rows) {
  streets[a].push([b, w, f]);
  streets[b].push([a, w, f]);
}
function spread(starts: number[], time: number, column: number, limits: number[]): number[] {
  const best = streets.map(() => Infinity);
  const queue = starts.filter((v) => time < limits[v]);
  for (const v of queue) best[v] = time;
  for (const v of queue) {
    for (const { 0: to, [column]: cost } of streets[v]) {
      if (best[v] + cost >= Math.min(best[to], limits[to])) continue;
      best[to] = best[v] + cost;
      queue.push(to);
    }
  }
  return best;
}
const water = spread(
  breaches,
  0,
  2,
  streets.map(() => Infinity),
);
for (let v = 1; v <= n; v++) {
  let [good, bad] = [-1, water[v]];
  while (bad - good > 1) {
    const time = (good + bad) >> 1;
    if (spread([v], time, 1, water)[n] < Infinity) good = time;
    else bad = time;
  }
  console.log(good);
}
