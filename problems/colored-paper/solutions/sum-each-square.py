def count_pieces(paper: list[list[int]], top: int, left: int, size: int) -> tuple[int, int]:
    """Return the numbers of white and blue pieces that one square is cut into."""
    blue_cells = sum(sum(row[left : left + size]) for row in paper[top : top + size])
    if blue_cells == 0:
        return 1, 0
    if blue_cells == size * size:
        return 0, 1

    half = size // 2
    quarters = [
        count_pieces(paper, row, column, half)
        for row in (top, top + half)
        for column in (left, left + half)
    ]
    return sum(white for white, _ in quarters), sum(blue for _, blue in quarters)


def main() -> None:
    n = int(input())
    paper = [list(map(int, input().split())) for _ in range(n)]
    print(*count_pieces(paper, 0, 0, n), sep="\n")


if __name__ == "__main__":
    main()
