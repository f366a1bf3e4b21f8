from math import inf

n, k = map(int, input().split())
wages = list(map(int, input().split()))

# Digit j of a state, in base 3, is how many workers machine j + 1 still lacks.
cheapest = [0] + [inf] * (3**k - 1)
for wage in wages:
    licensed = set(map(int, input().split()[1:]))
    # For each state in turn, what is lacking once this worker has joined.
    after = [0]
    for j in range(k):
        digits = (0, 0, 1) if j + 1 in licensed else (0, 1, 2)
        place = 3**j
        after = [digit * place + lower for digit in digits for lower in after]
    cheapest = [min(cost, cheapest[rest] + wage) for cost, rest in zip(cheapest, after)]
print(-1 if cheapest[-1] == inf else cheapest[-1])
