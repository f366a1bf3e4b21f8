void rotate(int** matrix, int matrixSize, int* matrixColSize) {
  // Turning the rows upside down and then transposing is a clockwise quarter turn.
  for (int top = 0, bottom = matrixSize - 1; top < bottom; top++, bottom--) {
    int* row = matrix[top];
    matrix[top] = matrix[bottom];
    matrix[bottom] = row;
  }
  for (int row = 0; row < matrixSize; row++) {
    for (int column = row + 1; column < matrixColSize[row]; column++) {
      int cell = matrix[row][column];
      matrix[row][column] = matrix[column][row];
      matrix[column][row] = cell;
    }
  }
}
