import { readFileSync } from 'node:fs';

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

const [head, ...lobby] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m, soaked] = head.split(' ').map(Number);
if (!lobby[0].startsWith('.') || lobby[n - 1].endsWith('#')) {
  throw new Error('The first cell must be a tile, and the last must not be a wall');
}

function fewestSteps(): number {
  // For each cell, the wetnesses with which it has been entered.
  const seen = lobby.map((line) => [...line].map(() => new Set<number>()));
  const queue = [{ row: 0, column: 0, wetness: 0, steps: 0 }];
  for (const { row, column, wetness, steps } of queue) {
    if (row === n - 1 && column === m - 1) return steps;
    for (const [down, right] of STEPS) {
      const [r, c] = [row + down, column + right];
      const cell = lobby[r]?.[c] ?? '#';
      if (cell === '#' || (cell === 'C' && wetness > 0)) continue;
      const next = cell === 'W' ? soaked : Math.max(0, wetness - 1);
      if (seen[r][c].has(next)) continue;
      seen[r][c].add(next);
      queue.push({ row: r, column: c, wetness: next, steps: steps + 1 });
    }
  }
  return -1;
}

console.log(String(fewestSteps()));
