class Solution:
    def findMin(self, nums: list[int]) -> int:
        # One half is always ascending and answers at once, so this is O(log n).
        def least(first: int, last: int) -> int:
            if nums[first] <= nums[last]:
                return nums[first]
            middle = (first + last) // 2
            return min(least(first, middle), least(middle + 1, last))

        return least(0, len(nums) - 1)
