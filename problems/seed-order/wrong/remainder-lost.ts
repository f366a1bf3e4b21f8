import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, M], ...nurseries] = lines.map((line) => line.split(' ').map(Number));
let best = new Float64Array(M + 1).fill(Infinity, 1);
for (const [w, p, s, f] of nurseries) {
  const paid = best.map((cost) => cost + f);
  for (let k = 1, left = s; k <= left; left -= k, k *= 2) {
    for (let g = M; g > 0; g--) paid[g] = Math.min(paid[g], paid[Math.max(0, g - k * w)] + k * p);
  }
  best = best.map((cost, g) => Math.min(cost, paid[g]));
}
console.log(best[M] === Infinity ? -1 : best[M]);
