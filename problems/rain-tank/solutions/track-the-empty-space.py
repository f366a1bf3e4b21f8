import sys

read = sys.stdin.readline
n, allowed = map(int, read().split())
days = [tuple(map(int, read().split())) for _ in range(n)]

low = max(use for _, use in days)
high = sum(use for _, use in days)
while low < high:
    capacity = (low + high) // 2
    # Every capacity from `fitted` to just under `missed` has its visits on the same days.
    space, visits, fitted, missed = 0, 0, low, high
    for rain, use in days:
        space = space - rain + use if space > rain else use
        if space > capacity:
            missed = min(missed, space)
            visits += 1
            space = use
        elif space > fitted:
            fitted = space
    if visits <= allowed:
        high = fitted
    else:
        low = missed
print(low)
