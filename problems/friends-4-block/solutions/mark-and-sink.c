#include <stdbool.h>

enum { MAX_SIDE = 30, EMPTY = '.' };

static void mark_squares(int m, int n, char** board, bool marked[][MAX_SIDE]) {
  for (int row = 0; row + 1 < m; row++) {
    for (int column = 0; column + 1 < n; column++) {
      char block = board[row][column];
      if (block == EMPTY || board[row][column + 1] != block) continue;
      if (board[row + 1][column] != block || board[row + 1][column + 1] != block) continue;
      marked[row][column] = marked[row][column + 1] = true;
      marked[row + 1][column] = marked[row + 1][column + 1] = true;
    }
  }
}

int solution(int m, int n, char** board, int boardSize) {
  int removed = 0;
  for (int before = -1; removed > before;) {
    before = removed;
    bool marked[MAX_SIDE][MAX_SIDE] = {0};
    mark_squares(m, n, board, marked);
    for (int column = 0; column < n; column++) {
      int landing = boardSize - 1;
      for (int row = m - 1; row >= 0; row--) {
        if (marked[row][column]) {
          removed++;
        } else {
          board[landing--][column] = board[row][column];
        }
      }
      while (landing >= 0) board[landing--][column] = EMPTY;
    }
  }
  return removed;
}
