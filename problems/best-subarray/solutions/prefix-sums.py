class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        prefix = lowest_prefix = 0
        for profit in nums:
            prefix += profit
            best = max(best, prefix - lowest_prefix)
            lowest_prefix = min(lowest_prefix, prefix)
        return best
