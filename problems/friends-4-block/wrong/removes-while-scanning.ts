const EMPTY = '.';

function removeSquares(m: number, n: number, grid: string[][]): number {
  let count = 0;
  for (let row = 0; row + 1 < m; row++) {
    for (let column = 0; column + 1 < n; column++) {
      const letter = grid[row][column];
      if (
        letter !== EMPTY &&
        letter === grid[row][column + 1] &&
        letter === grid[row + 1][column] &&
        letter === grid[row + 1][column + 1]
      ) {
        grid[row][column] = grid[row][column + 1] = EMPTY;
        grid[row + 1][column] = grid[row + 1][column + 1] = EMPTY;
        count += 4;
      }
    }
  }
  return count;
}

function drop(m: number, n: number, grid: string[][]): void {
  for (let column = 0; column < n; column++) {
    let landing = m - 1;
    for (let row = m - 1; row >= 0; row--) {
      const letter = grid[row][column];
      if (letter === EMPTY) continue;
      grid[row][column] = EMPTY;
      grid[landing][column] = letter;
      landing--;
    }
  }
}

export function solution(m: number, n: number, board: string[]): number {
  const grid = board.map((line) => [...line]);
  let removed = 0;
  while (true) {
    const count = removeSquares(m, n, grid);
    if (count === 0) return removed;
    removed += count;
    drop(m, n, grid);
  }
}
