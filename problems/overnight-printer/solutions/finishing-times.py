n, limit, cleaning = map(int, input().split())

# For each minute at which a plan can end, the most that such a plan earns.
plans = {0: 0}
for _ in range(n):
    a, p, b, q = map(int, input().split())
    for end, earned in list(plans.items()):
        start = end + cleaning if end > 0 else 0
        if start + a <= limit and earned + p > plans.get(start + a, 0):
            plans[start + a] = earned + p
        if start + b <= limit and earned + q > plans.get(start + b, 0):
            plans[start + b] = earned + q
print(max(plans.values()))
