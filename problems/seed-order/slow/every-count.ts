import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, M], ...nurseries] = lines.map((line) => line.split(' ').map(Number));
const best = new Float64Array(M + 1).fill(Infinity, 1);
for (const [w, p, s, f] of nurseries) {
  for (let g = M; g > 0; g--) {
    const most = Math.min(s, Math.ceil(g / w));
    for (let k = 1; k <= most; k++) {
      best[g] = Math.min(best[g], best[Math.max(0, g - k * w)] + k * p + f);
    }
  }
}
console.log(best[M] === Infinity ? -1 : best[M]);
