from itertools import permutations

full_price, n, k = map(int, input().split())
coupons = []
for _ in range(n):
    kind, least, value = input().split()
    coupons.append((kind, int(least), int(value)))

# A coupon never raises the price, so it is safe to go on until one is refused.
best = full_price
for order in permutations(coupons, k):
    price = full_price
    for kind, least, value in order:
        if price < least:
            break
        price = max(0, price - value) if kind == "FLAT" else price - price * value // 100
    best = min(best, price)
print(best)
