n, m, height, width, glare = map(int, input().split())
park = [input().strip() for _ in range(n)]


def slide(rows, length, margin):
    """Column totals of each run of `length` rows and `margin` more on both sides, transposed."""
    window = [0] * len(rows[0])
    totals = []
    entered = left = 0
    for first in range(len(rows) - length + 1):
        while entered < min(len(rows), first + length + margin):
            window = [a + b for a, b in zip(window, rows[entered])]
            entered += 1
        while left < first - margin:
            window = [a - b for a, b in zip(window, rows[left])]
            left += 1
        totals.append(window)
    return list(zip(*totals))


scores = [list(map(int, line.replace("*", "0"))) for line in park]
lamps = [[cell == "*" for cell in line] for line in park]
scores = slide(slide(scores, height, 0), width, 0)
lamps = slide(slide(lamps, height, glare), width, glare)

best = [-1]
for r, row in enumerate(scores):
    for c, score in enumerate(row):
        if score > best[0] and lamps[r][c] == 0:
            best = [score, r + 1, c + 1]
print(*best)
