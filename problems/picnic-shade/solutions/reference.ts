import { readFileSync } from 'node:fs';

const tokens = readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): string => tokens[position++];

const rows = Number(next());
const columns = Number(next());
const park = Array.from({ length: rows }, next);

function isTree(r: number, c: number): boolean {
  const isInside = r >= 0 && r < rows && c >= 0 && c < columns;
  return isInside && park[r][c] === 'T';
}

let shady = 0;
for (let r = 0; r < rows; r++) {
  for (let c = 0; c < columns; c++) {
    if (isTree(r, c)) continue;
    if (isTree(r - 1, c) || isTree(r + 1, c) || isTree(r, c - 1) || isTree(r, c + 1)) shady++;
  }
}
console.log(shady);
