class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        longest = [1] * len(nums)
        for i, value in enumerate(nums):
            for j in range(i):
                if nums[j] < value and longest[j] >= longest[i]:
                    longest[i] = longest[j] + 1
        return max(longest)
