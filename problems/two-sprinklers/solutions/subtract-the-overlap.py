from itertools import combinations

n, m, reach = map(int, input().split())
value = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}


def total(cells):
    return sum(value[cell] for cell in cells)


areas = [{(i, j) for i, j in value if abs(i - r) + abs(j - c) <= reach} for r, c in value]
scored = [(total(area), area) for area in areas]
print(max(a + b - 3 * total(one & other) for (a, one), (b, other) in combinations(scored, 2)))
