class Solution {
  public int solution(int m, int n, String[] board) {
    // Each column from the bottom up, so that deleting a block lets those above it fall.
    StringBuilder[] columns = new StringBuilder[n];
    for (int column = 0; column < n; column++) {
      columns[column] = new StringBuilder();
      for (int row = m - 1; row >= 0; row--) columns[column].append(board[row].charAt(column));
    }
    int removed = 0;
    for (int before = -1; removed > before;) {
      before = removed;
      boolean[][] marked = markSquares(columns, m);
      for (int column = 0; column < n; column++) {
        for (int height = m - 1; height >= 0; height--) {
          if (!marked[column][height])
            continue;
          columns[column].deleteCharAt(height);
          removed++;
        }
      }
    }
    return removed;
  }

  private boolean[][] markSquares(StringBuilder[] columns, int m) {
    boolean[][] marked = new boolean[columns.length][m];
    for (int column = 0; column + 1 < columns.length; column++) {
      StringBuilder left = columns[column];
      StringBuilder right = columns[column + 1];
      for (int height = 0; height + 1 < Math.min(left.length(), right.length()); height++) {
        char block = left.charAt(height);
        if (left.charAt(height + 1) != block || right.charAt(height) != block)
          continue;
        if (right.charAt(height + 1) != block)
          continue;
        marked[column][height] = marked[column][height + 1] = true;
        marked[column + 1][height] = marked[column + 1][height + 1] = true;
      }
    }
    return marked;
  }
}
