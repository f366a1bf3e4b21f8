const EMPTY = '.';

function mark(m: number, n: number, grid: string[][]): Set<number> {
  const marked = new Set<number>();
  for (let row = 0; row + 1 < m; row++) {
    for (let column = 0; column + 1 < n; column++) {
      const letter = grid[row][column];
      if (
        letter !== EMPTY &&
        letter === grid[row][column + 1] &&
        letter === grid[row + 1][column] &&
        letter === grid[row + 1][column + 1]
      ) {
        const cell = row * n + column;
        for (const offset of [0, 1, n, n + 1]) marked.add(cell + offset);
      }
    }
  }
  return marked;
}

function drop(m: number, n: number, grid: string[][]): void {
  for (let column = 0; column < n; column++) {
    for (let row = m - 1; row > 0; row--) {
      if (grid[row][column] !== EMPTY) continue;
      grid[row][column] = grid[row - 1][column];
      grid[row - 1][column] = EMPTY;
    }
  }
}

export function solution(m: number, n: number, board: string[]): number {
  const grid = board.map((line) => [...line]);
  let removed = 0;
  while (true) {
    const marked = mark(m, n, grid);
    if (marked.size === 0) return removed;
    for (const cell of marked) grid[Math.floor(cell / n)][cell % n] = EMPTY;
    removed += marked.size;
    drop(m, n, grid);
  }
}
