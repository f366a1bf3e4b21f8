/** Moves the cells in cycles of four: (row, column) goes to (column, last - row). */
export function rotate(matrix: number[][]): void {
  const n = matrix.length;
  const last = n - 1;
  // Rounding one bound down and the other up visits exactly one cell of each cycle.
  for (let row = 0; row < Math.floor(n / 2); row++) {
    for (let column = 0; column < Math.ceil(n / 2); column++) {
      const saved = matrix[row][column];
      matrix[row][column] = matrix[last - column][row];
      matrix[last - column][row] = matrix[last - row][last - column];
      matrix[last - row][last - column] = matrix[column][last - row];
      matrix[column][last - row] = saved;
    }
  }
}
