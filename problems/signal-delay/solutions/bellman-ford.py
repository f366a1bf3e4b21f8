from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        heard_at = [inf] * (n + 1)
        heard_at[k] = 0
        for _ in range(n - 1):
            for source, target, time in times:
                if heard_at[source] + time < heard_at[target]:
                    heard_at[target] = heard_at[source] + time
        last = max(heard_at[1:])
        return -1 if last == inf else last
