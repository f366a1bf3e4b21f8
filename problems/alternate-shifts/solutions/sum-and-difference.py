import sys
from itertools import accumulate

read = sys.stdin.readline
n, q = map(int, read().split())
orders = list(map(int, read().split()))
plain = [0, *accumulate(orders)]
signed = [0, *accumulate(-count if i % 2 else count for i, count in enumerate(orders))]

answers = []
for _ in range(q):
    first, last = map(int, read().split())
    total = plain[last] - plain[first - 1]
    lead = signed[last] - signed[first - 1]
    if first % 2 == 0:
        lead = -lead
    answers.append(f"{(total + lead) // 2} {(total - lead) // 2}")
print("\n".join(answers))
