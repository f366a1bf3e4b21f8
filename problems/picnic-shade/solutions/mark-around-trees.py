rows, columns = map(int, input().split())
park = [input() for _ in range(rows)]

shady = [[False] * columns for _ in range(rows)]
for r in range(rows):
    for c in range(columns):
        if park[r][c] == "T":
            for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if 0 <= y < rows and 0 <= x < columns and park[y][x] == ".":
                    shady[y][x] = True
print(sum(row.count(True) for row in shady))
