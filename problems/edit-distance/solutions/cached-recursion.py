from functools import cache


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def distance(i, j):
            """From word1[i:] to word2[j:]."""
            if i == len(word1) or j == len(word2):
                return len(word1) - i + len(word2) - j
            if word1[i] == word2[j]:
                return distance(i + 1, j + 1)
            return 1 + min(distance(i + 1, j), distance(i, j + 1), distance(i + 1, j + 1))

        return distance(0, 0)
