import sys
from collections import defaultdict

read = sys.stdin.readline
n, m, k = map(int, read().split())
due = defaultdict(list, {0: list(map(int, read().split()))})
streets = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, walk, flow = map(int, read().split())
    streets[a].append((b, walk, flow))
    streets[b].append((a, walk, flow))

# The clock runs forward for the water.
flooded = [-1] * (n + 1)
minute = 0
while due:
    for junction in due.pop(minute, ()):
        if flooded[junction] < 0:
            flooded[junction] = minute
            for other, _, flow in streets[junction]:
                if flooded[other] < 0:
                    due[minute + flow].append(other)
    minute += 1

# It runs backward for the people.
latest = [-1] * (n + 1)
due[flooded[n] - 1].append(n)
for minute in range(flooded[n] - 1, -1, -1):
    for junction in due.pop(minute, ()):
        if latest[junction] < 0:
            latest[junction] = minute
            for other, walk, _ in streets[junction]:
                if latest[other] < 0:
                    due[min(minute - walk, flooded[other] - 1)].append(other)
print("\n".join(map(str, latest[1:])))
