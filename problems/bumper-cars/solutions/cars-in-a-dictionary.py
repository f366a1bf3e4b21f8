from collections import Counter

# A cell is the complex number column + row * 1j. Multiplying a step by 1j turns it clockwise.
STEPS = {"U": -1j, "R": 1, "D": 1j, "L": -1}
LETTERS = {step: letter for letter, step in STEPS.items()}

n, m, seconds = map(int, input().split())
cells = {complex(c, r): cell for r in range(n) for c, cell in enumerate(input().strip())}
floor = {at for at, cell in cells.items() if cell != "#"}
cars = {at: STEPS[cell] for at, cell in cells.items() if cell in STEPS}

for _ in range(seconds):
    # A car claims both its own cell and the one ahead.
    claims = Counter([*cars, *(at + step for at, step in cars.items())])
    moved = {}
    for at, step in cars.items():
        if at + step not in floor:
            moved[at] = step * 1j
        elif claims[at + step] > 1:
            moved[at] = -step
        else:
            moved[at + step] = step
    cars = moved

for r in range(n):
    row = [complex(c, r) for c in range(m)]
    print("".join(LETTERS[cars[at]] if at in cars else "." if at in floor else "#" for at in row))
