/** Mirrors the matrix in its main diagonal, then from left to right. */
export function rotate(matrix: number[][]): void {
  for (let row = 0; row < matrix.length; row++) {
    for (let column = row + 1; column < matrix.length; column++) {
      [matrix[row][column], matrix[column][row]] = [matrix[column][row], matrix[row][column]];
    }
  }
  for (const cells of matrix) cells.reverse();
}
