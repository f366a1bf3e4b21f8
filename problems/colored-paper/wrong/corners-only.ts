import { readFileSync } from 'node:fs';

const [n, ...cells] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const paper = Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n));

const pieces: number[] = [0, 0];

function hasOneColor(top: number, left: number, size: number): boolean {
  const color = paper[top][left];
  const bottom = top + size - 1;
  const right = left + size - 1;
  return (
    paper[top][right] === color && paper[bottom][left] === color && paper[bottom][right] === color
  );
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
