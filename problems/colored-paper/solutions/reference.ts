import { readFileSync } from 'node:fs';

const [n, ...cells] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const paper = Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n));

/** The number of finished pieces by color: white, then blue. */
const pieces: number[] = [0, 0];

function hasOneColor(top: number, left: number, size: number): boolean {
  for (let row = top; row < top + size; row++) {
    for (let column = left; column < left + size; column++) {
      if (paper[row][column] !== paper[top][left]) return false;
    }
  }
  return true;
}

function cut(top: number, left: number, size: number): void {
  if (hasOneColor(top, left, size)) {
    pieces[paper[top][left]]++;
    return;
  }
  const half = size / 2;
  cut(top, left, half);
  cut(top, left + half, half);
  cut(top + half, left, half);
  cut(top + half, left + half, half);
}

cut(0, 0, n);
console.log(pieces.join('\n'));
