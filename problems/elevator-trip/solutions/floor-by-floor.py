n = int(input())
floors = list(map(int, input().split()))

current = 0
moves = 0
for floor in floors:
    while current != floor:
        if current < floor:
            current += 1
        else:
            current -= 1
        moves += 1
print(moves)
