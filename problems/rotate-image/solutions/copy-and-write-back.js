/**
 * Reads from a copy, so that no value is overwritten before it has moved.
 *
 * @param {number[][]} matrix
 * @returns {void}
 */
function rotate(matrix) {
  const n = matrix.length;
  const original = matrix.map((cells) => [...cells]);
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      matrix[column][n - 1 - row] = original[row][column];
    }
  }
}
