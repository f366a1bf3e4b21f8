class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        # A path is its last cell, and a number with one bit for each cell that it uses.
        paths = {
            (row, column, 1 << (row * columns + column))
            for row in range(rows)
            for column in range(columns)
            if board[row][column] == word[0]
        }
        for letter in word[1:]:
            longer = set()
            for row, column, used in paths:
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and board[r][c] == letter:
                        bit = 1 << (r * columns + c)
                        if not used & bit:
                            longer.add((r, c, used | bit))
            paths = longer
        return len(paths) > 0
