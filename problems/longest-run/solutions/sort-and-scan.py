class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = length = 0
        previous = None
        for value in sorted(set(nums)):
            length = length + 1 if previous == value - 1 else 1
            longest = max(longest, length)
            previous = value
        return longest
