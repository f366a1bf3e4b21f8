weight, limit = map(int, input().split())

buns = 0
waiting = [weight]
while waiting:
    piece = waiting.pop()
    if piece <= limit:
        buns += 1
    else:
        waiting.append(piece // 2)
        waiting.append((piece + 1) // 2)
print(buns)
