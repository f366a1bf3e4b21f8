from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        triples = []
        for index, first in enumerate(values):
            for second in values[index:]:
                third = -first - second
                if third < second:
                    break
                if third in counts:
                    triple = [first, second, third]
                    if all(triple.count(value) <= counts[value] for value in triple):
                        triples.append(triple)
        return triples
