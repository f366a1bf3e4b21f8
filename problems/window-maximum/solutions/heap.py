from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap = []  # Values are negated, since heapq keeps the least on top.
        maxima = []
        for index, value in enumerate(nums):
            heappush(heap, (-value, index))
            while heap[0][1] <= index - k:
                heappop(heap)
            if index >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
