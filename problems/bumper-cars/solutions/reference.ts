import { readFileSync } from 'node:fs';

const CLOCKWISE = 'URDL';
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

function afterOneSecond(rink: string[][]): string[][] {
  const cars = rink.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const way = CLOCKWISE.indexOf(cell);
      if (way < 0) return [];
      return { row, column, way, toRow: row + STEPS[way][0], toColumn: column + STEPS[way][1] };
    }),
  );

  const facing = rink.map((cells) => cells.map(() => 0));
  for (const { toRow, toColumn } of cars) {
    if (rink[toRow]?.[toColumn] === '.') facing[toRow][toColumn]++;
  }

  const next: string[][] = rink.map((cells) => cells.map((cell) => (cell === '#' ? '#' : '.')));
  for (const { row, column, way, toRow, toColumn } of cars) {
    const ahead = rink[toRow]?.[toColumn] ?? '#';
    if (ahead === '#') next[row][column] = CLOCKWISE[(way + 1) % 4];
    else if (ahead !== '.' || facing[toRow][toColumn] > 1)
      next[row][column] = CLOCKWISE[(way + 2) % 4];
    else next[toRow][toColumn] = CLOCKWISE[way];
  }
  return next;
}

const [head, ...lines] = readFileSync(0, 'utf8').trim().split('\n');
const [, , seconds] = head.split(' ').map(Number);
let rink = lines.map((line) => [...line]);
for (let second = 0; second < seconds; second++) rink = afterOneSecond(rink);
console.log(rink.map((cells) => cells.join('')).join('\n'));
