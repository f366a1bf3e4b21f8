#include <array>
#include <iostream>
#include <vector>

using Paper = std::vector<std::vector<int>>;

struct Pieces {
  int white = 0;
  int blue = 0;
};

// Cuts all the way down to single cells, and takes back each cut that was not needed.
Pieces countPieces(const Paper& paper, int top, int left, int size) {
  if (size == 1) return paper[top][left] == 0 ? Pieces{1, 0} : Pieces{0, 1};

  const int half = size / 2;
  Pieces total;
  for (const int row : std::array{top, top + half}) {
    for (const int column : std::array{left, left + half}) {
      const Pieces quarter = countPieces(paper, row, column, half);
      total.white += quarter.white;
      total.blue += quarter.blue;
    }
  }
  if (total.blue == 0) return {1, 0};
  if (total.white == 0) return {0, 1};
  return total;
}

int main() {
  int n = 0;
  std::cin >> n;
  Paper paper(n, std::vector<int>(n));
  for (auto& row : paper) {
    for (int& cell : row) std::cin >> cell;
  }

  const auto [white, blue] = countPieces(paper, 0, 0, n);
  std::cout << white << '\n' << blue << '\n';
}
