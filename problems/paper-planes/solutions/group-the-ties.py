from collections import defaultdict

groups = defaultdict(list)
for number in range(1, int(input()) + 1):
    distances = list(map(int, input().split()))
    longest, shortest = max(distances), min(distances)
    score = sum(distances) - longest - shortest
    groups[-score, longest - shortest].append(number)

place = 1
for key in sorted(groups):
    for number in groups[key]:
        print(place, number)
    place += len(groups[key])
