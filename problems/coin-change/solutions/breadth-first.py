from collections import deque


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        steps = {amount: 0}
        queue = deque([amount])
        while queue:
            left = queue.popleft()
            for coin in coins:
                if coin <= left and left - coin not in steps:
                    steps[left - coin] = steps[left] + 1
                    queue.append(left - coin)
        return steps.get(0, -1)
