import sys
from heapq import heappop, heappush

read = sys.stdin.readline
n, m, cycle = map(int, read().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, walk, dry = map(int, read().split())
    if walk <= dry:
        roads[a].append((b, walk, dry))
        roads[b].append((a, walk, dry))

arrival = [-1] * (n + 1)
tide_start = 0
heap = [(0, 1)]
while heap:
    # Go as far as this tide allows. A road that floods too soon is walked first thing in the next.
    next_tide = []
    while heap:
        minute, island = heappop(heap)
        if arrival[island] >= 0:
            continue
        arrival[island] = tide_start + minute
        for other, walk, dry in roads[island]:
            if arrival[other] >= 0:
                continue
            if minute + walk <= dry:
                heappush(heap, (minute + walk, other))
            else:
                heappush(next_tide, (walk, other))
    heap = next_tide
    tide_start += cycle
print(arrival[n])
