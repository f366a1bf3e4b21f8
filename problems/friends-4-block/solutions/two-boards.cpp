#include <algorithm>
#include <string>
#include <utility>
#include <vector>

using Board = std::vector<std::string>;

constexpr char kEmpty = '.';

// Looks for squares on one board and erases them on a copy, so that overlaps are all found.
Board withoutSquares(int m, int n, const Board& board) {
  Board next = board;
  for (int row = 0; row + 1 < m; ++row) {
    for (int column = 0; column + 1 < n; ++column) {
      const char letter = board[row][column];
      if (letter != kEmpty && letter == board[row][column + 1] &&
          letter == board[row + 1][column] && letter == board[row + 1][column + 1]) {
        next[row][column] = next[row][column + 1] = kEmpty;
        next[row + 1][column] = next[row + 1][column + 1] = kEmpty;
      }
    }
  }
  return next;
}

// Moves every block to the lowest free cell of its column.
void drop(int m, int n, Board& board) {
  for (int column = 0; column < n; ++column) {
    int landing = m - 1;
    for (int row = m - 1; row >= 0; --row) {
      if (board[row][column] == kEmpty) continue;
      std::swap(board[row][column], board[landing][column]);
      --landing;
    }
  }
}

int solution(int m, int n, Board board) {
  while (true) {
    Board next = withoutSquares(m, n, board);
    if (next == board) break;
    board = std::move(next);
    drop(m, n, board);
  }

  // The board started full, so each empty cell stands for one removed block.
  int removed = 0;
  for (const std::string& line : board) {
    removed += static_cast<int>(std::ranges::count(line, kEmpty));
  }
  return removed;
}
