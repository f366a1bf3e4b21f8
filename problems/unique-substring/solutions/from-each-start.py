class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        # Only asks whether each start can beat the best length so far.
        longest = 0
        for start in range(len(s)):
            while len(set(s[start : start + longest + 1])) > longest:
                longest += 1
        return longest
