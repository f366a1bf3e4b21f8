class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        rows = [[]]
        for card in nums:
            rows = [row[:gap] + [card] + row[gap:] for row in rows for gap in range(len(row) + 1)]
        return rows
