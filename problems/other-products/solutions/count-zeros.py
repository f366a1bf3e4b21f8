from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        zeros = nums.count(0)
        if zeros > 1:
            return [0] * len(nums)
        product = prod(value for value in nums if value != 0)
        if zeros == 1:
            return [product if value == 0 else 0 for value in nums]
        return [product // value for value in nums]
