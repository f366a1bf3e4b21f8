from collections import deque

n, m, soaked = map(int, input().split())
lobby = [input().strip() for _ in range(n)]


def wetness_before(cell, wetness):
    """Each wetness with which a step onto this cell leaves the given one."""
    if cell == "W":
        return range(soaked + 1) if wetness == soaked else []
    if cell == "C":
        return [0] if wetness == 0 else []
    if wetness == 0:
        return [0, 1]
    return [wetness + 1] if wetness < soaked else []


steps_left = {(n - 1, m - 1, wetness): 0 for wetness in range(soaked + 1)}
queue = deque(steps_left)
while queue:
    row, column, wetness = state = queue.popleft()
    for before in wetness_before(lobby[row][column], wetness):
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < n and 0 <= c < m and lobby[r][c] != "#" and (r, c, before) not in steps_left:
                steps_left[r, c, before] = steps_left[state] + 1
                queue.append((r, c, before))
print(steps_left.get((0, 0, 0), -1))
