class Solution {
  public void rotate(int[][] matrix) {
    int last = matrix.length - 1;
    for (int ring = 0; ring < matrix.length / 2; ring++) {
      for (int step = ring; step < last - ring; step++) {
        int top = matrix[ring][step];
        matrix[ring][step] = matrix[last - step][ring];
        matrix[last - step][ring] = matrix[last - ring][last - step];
        matrix[last - ring][last - step] = matrix[step][last - ring];
        matrix[step][last - ring] = top;
      }
    }
  }
}
