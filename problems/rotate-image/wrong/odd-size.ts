export function rotate(matrix: number[][]): void {
  const n = matrix.length;
  const last = n - 1;
  for (let row = 0; row < Math.floor(n / 2); row++) {
    for (let column = 0; column < Math.floor(n / 2); column++) {
      const saved = matrix[row][column];
      matrix[row][column] = matrix[last - column][row];
      matrix[last - column][row] = matrix[last - row][last - column];
      matrix[last - row][last - column] = matrix[column][last - row];
      matrix[column][last - row] = saved;
    }
  }
}
