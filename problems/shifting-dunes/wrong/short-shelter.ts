import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[n, m], ...rows] = lines.slice(0, -1).map((line) => line.split(' ').map(Number));
const steps = [-32, 1, 32, -1];
const cells = rows.flatMap((row, r) => row.map((_, c) => r * 32 + c));
const sand: Record<number, number> = Object.fromEntries(
  cells.map((at) => [at, rows[at >> 5][at & 31]]),
);
for (const letter of lines[n + 1]) {
  const wind = steps['URDL'.indexOf(letter)];
  const calm = new Set(cells.filter((at) => sand[at - wind] > sand[at]));
  for (let at of cells.filter((cell) => !calm.has(cell) && sand[cell] > 0)) {
    sand[at]--;
    while (at in sand && !calm.has(at)) at += wind;
    if (at in sand) sand[at]++;
  }
  const old = { ...sand };
  for (const at of cells) {
    const to = steps.reduce((low, step) => (old[at + step] < old[low] ? at + step : low), at);
    sand[at] -= Math.floor((old[at] - old[to]) / 3);
    sand[to] += Math.floor((old[at] - old[to]) / 3);
  }
  let best = new Set<number>();
  for (const first of cells.toSorted((a, b) => sand[a] - sand[b])) {
    const plateau = new Set([first]);
    for (const at of plateau)
      for (const step of steps) if (sand[at + step] === sand[at]) plateau.add(at + step);
    if (plateau.size > best.size) best = plateau;
  }
  for (const at of best) sand[at]++;
}
for (let r = 0; r < n; r++)
  console.log(
    cells
      .slice(r * m, r * m + m)
      .map((at) => sand[at])
      .join(' '),
  );
