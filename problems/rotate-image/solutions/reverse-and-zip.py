class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        """Each column, read from the bottom up, becomes a row."""
        # Assigning to the slice changes the caller's list; `matrix = ...` would not.
        matrix[:] = [list(column) for column in zip(*reversed(matrix))]
