from collections import Counter


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        starts = Counter(start for start, _ in intervals)
        ends = Counter(end for _, end in intervals)
        pieces = []
        open_count = 0
        for point in sorted(starts.keys() | ends.keys()):
            if open_count == 0:
                first = point
            open_count += starts[point] - ends[point]
            if open_count == 0:
                pieces.append([first, point])
        return pieces
