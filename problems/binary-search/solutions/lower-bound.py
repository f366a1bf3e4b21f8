from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        place = bisect_left(nums, target)
        return place if place < len(nums) and nums[place] == target else -1
