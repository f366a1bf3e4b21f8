class Solution:
    def maxArea(self, height: list[int]) -> int:
        order = sorted(range(len(height)), key=lambda place: -height[place])
        leftmost = rightmost = order[0]
        largest = 0
        for place in order:
            leftmost = min(leftmost, place)
            rightmost = max(rightmost, place)
            width = max(place - leftmost, rightmost - place)
            largest = max(largest, width * height[place])
        return largest
