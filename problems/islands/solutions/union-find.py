class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        columns = len(grid[0])
        parent = list(range(len(grid) * columns))

        def root(cell):
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        def join(one, other):
            one, other = root(one), root(other)
            parent[one] = other
            return one != other

        islands = 0
        for row, cells in enumerate(grid):
            for column, value in enumerate(cells):
                if value == "0":
                    continue
                cell = row * columns + column
                islands += 1
                if row > 0 and grid[row - 1][column] == "1" and join(cell, cell - columns):
                    islands -= 1
                if column > 0 and cells[column - 1] == "1" and join(cell, cell - 1):
                    islands -= 1
        return islands
