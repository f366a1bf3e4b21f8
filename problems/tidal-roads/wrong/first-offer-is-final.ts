import { readFileSync } from 'node:fs';

const [[n, , p], ...roads] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const times = new Map([[1, 0]]);
const open = [{ at: 1, t: 0 }];
for (let top = open.pop(); top; top = open.sort((x, y) => y.t - x.t).pop()) {
  for (const [a, b, w, d] of roads) {
    const to = a + b - top.at;
    if ((a !== top.at && b !== top.at) || w > d || times.has(to)) continue;
    const t = w + ((top.t % p) + w > d ? Math.ceil(top.t / p) * p : top.t);
    times.set(to, t);
    open.push({ at: to, t });
  }
}
console.log(times.get(n) ?? -1);
