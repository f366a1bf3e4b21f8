from bisect import bisect_left
from itertools import accumulate
from operator import add, sub

n, budget = map(int, input().split())
heights = list(map(int, input().split()))
fixed = [i for i, kind in enumerate(input().strip()) if kind == "F"]


def forced(row, steepness):
    """The most of row[j] - steepness * (i - j) over j <= i: tilt, take running maxima, tilt back."""
    tilt = [steepness * i for i in range(n)]
    return list(map(sub, accumulate(map(add, row, tilt), max), tilt))


def lowest_walk(steepness):
    return forced(forced(heights, steepness)[::-1], steepness)[::-1]


def is_possible(steepness):
    walk = lowest_walk(steepness)
    return sum(walk) - sum(heights) <= budget and all(walk[i] == heights[i] for i in fixed)


least = bisect_left(range(max(heights) + 1), True, key=is_possible)
print(least, sum(lowest_walk(least)) - sum(heights))
