# Searches breadth first, and so counts the walls on a shortest route.
from collections import deque


def fewest():
    best = [[10**9] * cols for _ in range(rows)]
    best[0][0] = 0
    todo = deque([(0, 0, 0)])
    while todo:
        drilled, r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and best[nr][nc] == 10**9:
                best[nr][nc] = drilled + wall[nr][nc]
                todo.append((best[nr][nc], nr, nc))
    return best[rows - 1][cols - 1]


cols, rows = map(int, input().split())
wall = [list(map(int, input())) for _ in range(rows)]
print(fewest())
