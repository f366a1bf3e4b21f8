pages = int(input())
first, extra = map(int, input().split())

day = 1
# The daily amounts rise evenly, so their average is halfway between the first and the last.
while day * (first + first + (day - 1) * extra) // 2 < pages:
    day += 1
print(day)
