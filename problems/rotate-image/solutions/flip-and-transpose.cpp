#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

class Solution {
 public:
  // Mirrors the matrix from top to bottom, then in its main diagonal.
  void rotate(std::vector<std::vector<int>>& matrix) {
    std::ranges::reverse(matrix);
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      for (std::size_t column = row + 1; column < matrix.size(); ++column) {
        std::swap(matrix[row][column], matrix[column][row]);
      }
    }
  }
};
