# A cell is the complex number row + column * 1j, so a step is one addition.
STEPS = {"U": -1, "D": 1, "L": -1j, "R": 1j}

n, m, power = map(int, input().split())
plow = complex(*map(int, input().split()))
snow = {}
for row in range(1, n + 1):
    for column, amount in enumerate(input().split(), 1):
        snow[complex(row, column)] = int(amount)

before = sum(snow.values())
for command in input().strip():
    step = STEPS[command]
    if plow + step in snow and snow[plow + step] <= power:
        plow += step
        if plow + step in snow:
            snow[plow + step] += snow[plow]
        snow[plow] = 0
print(int(plow.real), int(plow.imag))
print(before - sum(snow.values()))
