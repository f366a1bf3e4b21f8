import { readFileSync } from 'node:fs';

const WAYS = 'URDL';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const winds = lines.pop() ?? '';
const [[n, m], ...rows] = lines.map((line) => line.split(' ').map(Number));

// Cells are numbered in reading order. rays[cell][way] lists the cells straight on from it.
const rays = rows.flatMap((heights, row) =>
  heights.map((_, column) =>
    [
      [-1, 0],
      [0, 1],
      [1, 0],
      [0, -1],
    ].map(([down, right]) => {
      const ray: number[] = [];
      for (
        let r = row + down, c = column + right;
        r >= 0 && r < n && c >= 0 && c < m;
        r += down, c += right
      ) {
        ray.push(r * m + c);
      }
      return ray;
    }),
  ),
);
const neighbors = rays.map((four) => four.flatMap((ray) => ray.slice(0, 1)));

function afterWind(sand: number[], way: number): number[] {
  const isSheltered = sand.map((height, cell) =>
    rays[cell][(way + 2) % 4].some((upwind, index) => sand[upwind] >= height + index + 1),
  );
  const next = [...sand];
  for (const [cell, height] of sand.entries()) {
    if (isSheltered[cell] || height === 0) continue;
    next[cell]--;
    const landing = rays[cell][way].find((downwind) => isSheltered[downwind]);
    if (landing !== undefined) next[landing]++;
  }
  return next;
}

function afterSlides(sand: number[]): number[] {
  const next = [...sand];
  for (const [cell, height] of sand.entries()) {
    let lowest = cell;
    for (const other of neighbors[cell]) if (sand[other] < sand[lowest]) lowest = other;
    const amount = Math.floor((height - sand[lowest]) / 3);
    next[cell] -= amount;
    next[lowest] += amount;
  }
  return next;
}

function afterRepair(sand: number[]): number[] {
  const unseen = new Set(sand.keys());
  const plateaus: { height: number; cells: number[] }[] = [];
  for (const first of unseen) {
    unseen.delete(first);
    const cells = [first];
    for (const cell of cells) {
      for (const other of neighbors[cell]) {
        if (sand[other] === sand[first] && unseen.delete(other)) cells.push(other);
      }
    }
    plateaus.push({ height: sand[first], cells });
  }
  // The sort is stable, so plateaus that tie stay in reading order.
  const [chosen] = plateaus.sort((a, b) => b.cells.length - a.cells.length || a.height - b.height);
  const next = [...sand];
  for (const cell of chosen.cells) next[cell]++;
  return next;
}

let sand = rows.flat();
for (const wind of winds) sand = afterRepair(afterSlides(afterWind(sand, WAYS.indexOf(wind))));
console.log(rows.map((_, row) => sand.slice(row * m, (row + 1) * m).join(' ')).join('\n'));
