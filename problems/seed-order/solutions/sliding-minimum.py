from collections import deque

IMPOSSIBLE = 10**15


def main():
    n, goal = map(int, input().split())
    cheapest = [0] + [IMPOSSIBLE] * goal
    for _ in range(n):
        weight, price, stock, fee = map(int, input().split())
        for first in range(1, min(weight, goal) + 1):
            # Entry 0 stands for needing nothing more. Values rise from the front to the back.
            window = deque([(0, 0)])
            for entry, need in enumerate(range(first, goal + 1, weight), 1):
                if window[0][0] < entry - stock:
                    window.popleft()
                ordering = window[0][1] + entry * price + fee if window else IMPOSSIBLE
                value = cheapest[need] - entry * price
                while window and window[-1][1] >= value:
                    window.pop()
                window.append((entry, value))
                if ordering < cheapest[need]:
                    cheapest[need] = ordering
    print(cheapest[goal] if cheapest[goal] < IMPOSSIBLE else -1)


main()
