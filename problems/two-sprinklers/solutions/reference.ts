import { readFileSync } from 'node:fs';

interface Cell {
  row: number;
  column: number;
  value: number;
}

const [[, , reach], ...crops] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const cells = crops.flatMap((values, row) =>
  values.map((value, column) => ({ row, column, value })),
);

function waters(sprinkler: Cell, cell: Cell): boolean {
  return Math.abs(sprinkler.row - cell.row) + Math.abs(sprinkler.column - cell.column) <= reach;
}

let best = -Infinity;
for (const [index, first] of cells.entries()) {
  for (const second of cells.slice(index + 1)) {
    let profit = 0;
    for (const cell of cells) {
      if (waters(first, cell) && waters(second, cell)) profit -= cell.value;
      else if (waters(first, cell) || waters(second, cell)) profit += cell.value;
    }
    best = Math.max(best, profit);
  }
}
console.log(String(best));
