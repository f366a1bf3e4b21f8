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

export function solution(m: number, n: number, board: string[]): number {
  const grid = board.map((line) => [...line]);
  return mark(m, n, grid).size;
}
