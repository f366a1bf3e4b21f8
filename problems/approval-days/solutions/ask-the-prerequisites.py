import sys

sys.setrecursionlimit(200_000)
read = sys.stdin.readline
n, m = map(int, read().split())
periods = list(map(int, read().split()))
waits_for = [[] for _ in range(n)]
for _ in range(m):
    a, b = map(int, read().split())
    waits_for[b - 1].append(a - 1)

days = [None] * n


def day_of(committee):
    if days[committee] is None:
        # Whoever asks again before this is settled is on a cycle, and rightly hears "never".
        days[committee] = -1
        latest = 0
        for other in waits_for[committee]:
            if day_of(other) == -1:
                return -1
            latest = max(latest, days[other])
        days[committee] = latest + periods[committee] - latest % periods[committee]
    return days[committee]


print("\n".join(str(day_of(committee)) for committee in range(n)))
