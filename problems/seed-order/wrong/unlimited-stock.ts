import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, M], ...nurseries] = lines.map((line) => line.split(' ').map(Number));
let best = new Float64Array(M + 1).fill(Infinity, 1);
for (const [w, p, , f] of nurseries) {
  const paid = best.map((cost) => cost + f);
  for (let g = 1; g <= M; g++) paid[g] = Math.min(paid[g], paid[Math.max(0, g - w)] + p);
  best = best.map((cost, g) => Math.min(cost, paid[g]));
}
console.log(best[M]);
