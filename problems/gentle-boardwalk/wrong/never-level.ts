import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, budget], heights] = lines.map((line) => line.split(' ').map(Number));
let [bad, good, blocks] = [0, 1e9, 0];
while (bad + 1 < good) {
  const d = (bad + good) >> 1;
  let walk = heights;
  for (let pass = 0; pass < 2; pass++) {
    let level = 0;
    walk = walk.map((height) => (level = Math.max(height, level - d))).reverse();
  }
  const total = walk.reduce((sum, height, i) => sum + height - heights[i], 0);
  if (total > budget || walk.some((height, i) => lines[2][i] === 'F' && height > heights[i]))
    bad = d;
  else [good, blocks] = [d, total];
}
console.log(good, blocks);
