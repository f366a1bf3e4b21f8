capacity = int(input())

crates = 0
weight = int(input())
while weight != 0:
    crates += 1
    room = capacity
    while 0 < weight <= room:
        room -= weight
        weight = int(input())
print(crates)
