import { readFileSync } from 'node:fs';

const [, ...lines] = readFileSync(0, 'utf8').trim().split('\n');
const winds = lines.pop() ?? '';
const grid = lines.map((line, r) => line.split(' ').map((word, c) => ({ r, c, h: +word })));
const cells = grid.flat();
type Cell = (typeof cells)[number];
const go = ({ r, c }: Cell, way: number): Cell | undefined =>
  grid[r + [-1, 0, 1, 0][way]]?.[c + [0, 1, 0, -1][way]];
const around = (cell: Cell): Cell[] => [0, 1, 2, 3].flatMap((way) => go(cell, way) ?? []);
function ray(cell: Cell, way: number): Cell[] {
  const next = go(cell, way);
  return next ? [next, ...ray(next, way)] : [];
}
for (const letter of winds) {
  const way = 'URDL'.indexOf(letter);
  const calm = new Set(
    cells.filter((cell) => ray(cell, way ^ 2).some(({ h }, i) => h > cell.h + i)),
  );
  for (const cell of cells.filter((each) => each.h > 0 && !calm.has(each))) {
    const landing = ray(cell, way).find((other) => calm.has(other));
    cell.h--;
    if (landing) landing.h++;
  }
  const slides = cells.map((from) => {
    const [to] = [from, ...around(from)].sort((a, b) => a.h - b.h);
    return { from, to, amount: Math.floor((from.h - to.h) / 3) };
  });
  for (const { from, to, amount } of slides) {
    from.h -= amount;
    to.h += amount;
  }
  const plateaus = cells.map((first) => new Set([first]));
  for (const plateau of plateaus) {
    for (const cell of plateau)
      for (const other of around(cell)) if (other.h === cell.h) plateau.add(other);
  }
  for (const cell of plateaus.sort((a, b) => b.size - a.size)[0]) cell.h++;
}
for (const row of grid) console.log(row.map(({ h }) => h).join(' '));
