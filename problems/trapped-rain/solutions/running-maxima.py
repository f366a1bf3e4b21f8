from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        from_left = list(accumulate(height, max))
        from_right = list(accumulate(reversed(height), max))[::-1]
        return sum(
            min(left, right) - own
            for left, right, own in zip(from_left, from_right, height)
        )
