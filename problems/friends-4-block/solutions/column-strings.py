def find_marked(columns: list[str]) -> set[tuple[int, int]]:
    """Return the (column, height) of every block that lies in a square."""
    marked: set[tuple[int, int]] = set()
    for x, (left, right) in enumerate(zip(columns, columns[1:])):
        for y in range(min(len(left), len(right)) - 1):
            if left[y] == left[y + 1] == right[y] == right[y + 1]:
                marked.update([(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)])
    return marked


def solution(m: int, n: int, board: list[str]) -> int:
    # Each column is a string from the bottom up, so leaving letters out also drops the rest.
    columns = ["".join(letters) for letters in zip(*reversed(board))]
    while marked := find_marked(columns):
        columns = [
            "".join(letter for y, letter in enumerate(column) if (x, y) not in marked)
            for x, column in enumerate(columns)
        ]
    return m * n - sum(map(len, columns))
