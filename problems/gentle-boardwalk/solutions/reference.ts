import { readFileSync } from 'node:fs';

const [head, heightsLine, kinds] = readFileSync(0, 'utf8').trim().split('\n');
const [n, budget] = head.split(' ').map(Number);
const heights = heightsLine.split(' ').map(Number);

/** Infinity if a fixed section would have to rise. */
function blocksFor(steepness: number): number {
  const raised = [...heights];
  for (let i = 1; i < n; i++) raised[i] = Math.max(raised[i], raised[i - 1] - steepness);
  for (let i = n - 2; i >= 0; i--) raised[i] = Math.max(raised[i], raised[i + 1] - steepness);
  let blocks = 0;
  for (let i = 0; i < n; i++) {
    if (kinds[i] === 'F' && raised[i] > heights[i]) return Infinity;
    blocks += raised[i] - heights[i];
  }
  return blocks;
}

let low = 0;
let high = heights.reduce((most, height) => Math.max(most, height));
while (low < high) {
  const middle = Math.floor((low + high) / 2);
  if (blocksFor(middle) <= budget) high = middle;
  else low = middle + 1;
}
console.log(`${low} ${blocksFor(low)}`);
