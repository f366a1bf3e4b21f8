import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, M], ...nurseries] = lines.map((line) => line.split(' ').map(Number));
const best = new Float64Array(M + 1).fill(Infinity, 1);
for (const [w, p, s, f] of nurseries) {
  for (let size = 1, left = s; left > 0; left -= size, size *= 2) {
    const k = Math.min(size, left);
    for (let g = M; g > 0; g--)
      best[g] = Math.min(best[g], best[Math.max(0, g - k * w)] + k * p + f);
  }
}
console.log(best[M] === Infinity ? -1 : best[M]);
