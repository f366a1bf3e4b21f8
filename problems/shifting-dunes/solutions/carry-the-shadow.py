n, m = map(int, input().split())
sand = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
rows = [[(r, c) for c in range(m)] for r in range(n)]
columns = list(zip(*rows))
lanes = {"R": rows, "L": [row[::-1] for row in rows], "D": columns, "U": [c[::-1] for c in columns]}
neighbors = {
    (r, c): [at for at in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)) if at in sand]
    for r, c in sand
}


def blow(lane):
    shadow, in_the_air = -1, 0
    for cell in lane:
        height = sand[cell]
        if height <= shadow:
            sand[cell] += in_the_air
            in_the_air = 0
        elif height > 0:
            sand[cell] -= 1
            in_the_air += 1
        shadow = max(shadow, height) - 1


def slide():
    before = dict(sand)
    for cell, height in before.items():
        lowest = min(neighbors[cell], key=before.get, default=cell)
        amount = max(0, height - before[lowest]) // 3
        sand[cell] -= amount
        sand[lowest] += amount


def repair():
    plateau = {cell: [cell] for cell in sand}
    for cell in sand:
        for other in neighbors[cell]:
            if sand[cell] == sand[other] and plateau[cell] is not plateau[other]:
                small, large = sorted((plateau[cell], plateau[other]), key=len)
                large += small
                for member in small:
                    plateau[member] = large
    first = min(sand, key=lambda cell: (-len(plateau[cell]), sand[cell], cell))
    for cell in plateau[first]:
        sand[cell] += 1


for wind in input().strip():
    for lane in lanes[wind]:
        blow(lane)
    slide()
    repair()
for row in rows:
    print(*(sand[cell] for cell in row))
