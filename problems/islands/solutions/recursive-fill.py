class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row, column):
            if 0 <= row < rows and 0 <= column < columns and grid[row][column] == "1":
                grid[row][column] = "0"
                sink(row - 1, column)
                sink(row + 1, column)
                sink(row, column - 1)
                sink(row, column + 1)

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
