const { readFileSync } = require('node:fs');

const [n, ...cells] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const paper = Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n));

/**
 * @param {number} top
 * @param {number} left
 * @param {number} size
 * @returns {boolean}
 */
function hasOneColor(top, left, size) {
  for (let row = top; row < top + size; row++) {
    for (let column = left; column < left + size; column++) {
      if (paper[row][column] !== paper[top][left]) return false;
    }
  }
  return true;
}

// The number of finished pieces by color: white, then blue.
const pieces = [0, 0];

// A stack of the squares that are still to be looked at takes the place of recursion.
const pending = [{ top: 0, left: 0, size: n }];
for (let square = pending.pop(); square; square = pending.pop()) {
  const { top, left, size } = square;
  if (hasOneColor(top, left, size)) {
    pieces[paper[top][left]]++;
  } else {
    const half = size / 2;
    pending.push(
      { top, left, size: half },
      { top, left: left + half, size: half },
      { top: top + half, left, size: half },
      { top: top + half, left: left + half, size: half },
    );
  }
}

console.log(pieces.join('\n'));
