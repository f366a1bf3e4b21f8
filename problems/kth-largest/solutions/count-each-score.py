from collections import Counter


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        score = max(counts)
        while k > counts[score]:
            k -= counts[score]
            score -= 1
        return score
