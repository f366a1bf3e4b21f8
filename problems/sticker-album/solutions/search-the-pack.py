n, m = map(int, input().split())
stickers = list(map(int, input().split()))

empty = []
for space in range(1, n + 1):
    if space not in stickers:
        empty.append(space)
print(len(empty))
print(*empty)
