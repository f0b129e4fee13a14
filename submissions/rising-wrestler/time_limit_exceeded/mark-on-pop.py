# Marks a cell only when it leaves the queue, so it is added once for each shortest route to it.
from collections import deque

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]


def nearest(row, col, level):
    seen, rivals = set(), set()
    todo = deque([0, row, col])
    while todo:
        steps, r, c = todo.popleft(), todo.popleft(), todo.popleft()
        seen.add((r, c))
        if 0 < grid[r][c] < level:
            rivals.add((steps, r, c))
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] <= level and (nr, nc) not in seen:
                todo.extend((steps + 1, nr, nc))
    return min(rivals, default=None)


row, col = next((r, cells.index(9)) for r, cells in enumerate(grid) if 9 in cells)
grid[row][col] = 0
level, wins, seconds = 2, 0, 0
while rival := nearest(row, col, level):
    steps, row, col = rival
    grid[row][col] = 0
    seconds += steps
    wins += 1
    if wins == level:
        level, wins = level + 1, 0
print(seconds)
