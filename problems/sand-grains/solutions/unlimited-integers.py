n = int(input())

total = 0
for _ in range(n):
    sacks, grains = map(int, input().split())
    total += sacks * grains
print(total)
