/**
 * Marks the squares in a table of flags, then rebuilds each column from the cells that are left.
 *
 * @param {number} m
 * @param {number} n
 * @param {string[]} board
 * @returns {number}
 */
function solution(m, n, board) {
  const EMPTY = '.';
  const grid = board.map((line) => [...line]);
  let removed = 0;

  while (true) {
    const marked = grid.map((cells) => cells.map(() => false));
    for (let row = 0; row + 1 < m; row++) {
      for (let column = 0; column + 1 < n; column++) {
        const letter = grid[row][column];
        const others = [grid[row][column + 1], grid[row + 1][column], grid[row + 1][column + 1]];
        if (letter !== EMPTY && others.every((other) => other === letter)) {
          marked[row].fill(true, column, column + 2);
          marked[row + 1].fill(true, column, column + 2);
        }
      }
    }

    const count = marked.flat().filter(Boolean).length;
    if (count === 0) return removed;
    removed += count;

    for (let column = 0; column < n; column++) {
      const kept = grid.map((cells) => cells[column]).filter((_, row) => !marked[row][column]);
      for (let row = m - 1; row >= 0; row--) grid[row][column] = kept.pop() ?? EMPTY;
    }
  }
}
