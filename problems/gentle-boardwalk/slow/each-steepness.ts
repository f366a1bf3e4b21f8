import { readFileSync } from 'node:fs';

const [head, row, kinds] = readFileSync(0, 'utf8').trim().split('\n');
const [n, budget] = head.split(' ').map(Number);
const heights = row.split(' ').map(Number);
for (let d = 0; ; d++) {
  const walk = [...heights];
  for (let i = 1; i < n; i++) {
    walk[i] = Math.max(walk[i], walk[i - 1] - d);
    walk[n - 1 - i] = Math.max(walk[n - 1 - i], walk[n - i] - d);
  }
  const total = walk.reduce((sum, height, i) => sum + height - heights[i], 0);
  if (total > budget || walk.some((height, i) => kinds[i] === 'F' && height > heights[i])) continue;
  console.log(d, total);
  break;
}
